#include "simulator/eka1/call_list.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>

#include "epoc/formats/elf.hpp"
#include "simulator/eka1/debug_info.hpp"

namespace clamshell::eka1 {
namespace {

/// A longer list loses its middle.
constexpr std::size_t innermost_calls = 12;
constexpr std::size_t outermost_calls = 6;

bool is_built_from(const epoc::E32Image& image, const epoc::Elf& elf) {
    const auto matches = [&](std::string_view name) {
        const auto section = std::ranges::find(elf.sections, name, &epoc::ElfSection::name);
        if (section == elf.sections.end()) {
            return false;
        }
        const std::size_t offset = section->address - image.code_base;
        return offset + section->bytes.size() <= image.code.size() &&
               std::equal(section->bytes.begin(), section->bytes.end(), image.code.data() + offset);
    };
    return matches(".text") && matches(".rodata");
}

epoc::Elf read_matching_elf(const epoc::E32Image& image, const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        throw std::runtime_error("there is no " + file.string());
    }
    epoc::Elf elf;
    try {
        elf = epoc::read_elf(epoc::read_file(file, epoc::max_elf_size));
    } catch (const epoc::FormatError& problem) {
        throw std::runtime_error(file.string() + " cannot be read (" + problem.what() + ")");
    }
    if (!is_built_from(image, elf)) {
        throw std::runtime_error(file.string() + " is from another build");
    }
    return elf;
}

/// The link address of the call that returns to lr, if that is in the program.
std::optional<Address> call_before(const Registers& registers, const StoppedProgram& program) {
    const Address next = registers[Register::lr];
    const Address call = program.link_address(next % 2 == 0 ? next - 4 : next - 3);
    return call - program.image.code_base < program.image.text_size ? std::optional(call) : std::nullopt;
}

std::string readable(const std::string& symbol) {
    // The compiler's copies of a function have suffixes such as ".constprop.0".
    const std::string name = symbol.substr(0, symbol.find('.'));
    const std::unique_ptr<char, void (*)(void*)> demangled(
        name.starts_with("_Z") ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr) : nullptr,
        std::free);
    return demangled ? demangled.get() : name;
}

/// The libraries' files have paths that climb out of the folder in which Debian built them.
std::string tidy_path(const std::string& file) {
    std::string path = std::filesystem::path(file).lexically_normal().string();
    while (path.starts_with("../")) {
        path.erase(0, 3);
    }
    return path;
}

bool is_in_runtime(const SourcePlace& place) {
    const std::string path = '/' + tidy_path(place.file);
    return std::ranges::any_of(std::array{"/epoc/runtime/", "/epoc/libc/", "/epoc/system/"},
                               [&](const char* folder) { return path.find(folder) != std::string::npos; });
}

class CallLister {
public:
    CallLister(const StoppedProgram& program, const std::filesystem::path& elf_file)
        : program_(program),
          elf_(read_matching_elf(program.image, elf_file)),
          debug_info_(read_debug_info(elf_file)) {}

    std::vector<std::string> lines() const {
        std::vector<Address> calls = unwind();
        drop_calls_after_blamed(calls);
        drop_calls_before_main(calls);
        const auto first = std::ranges::find_if(
            calls, [&](Address call) { return !std::ranges::all_of(places_of(call), is_in_runtime); });
        const bool hides_runtime = first != calls.end();
        calls.erase(calls.begin(), hides_runtime ? first : calls.begin());

        std::vector<std::string> lines;
        for (std::size_t index = 0; index < calls.size(); ++index) {
            if (index == innermost_calls && calls.size() > index + outermost_calls + 1) {
                const std::size_t left_out = calls.size() - index - outermost_calls;
                lines.push_back("... and " + std::to_string(left_out) + " more calls");
                index += left_out;
            }
            for (const SourcePlace& place : places_of(calls[index])) {
                if (!lines.empty() || !hides_runtime || !is_in_runtime(place)) {
                    lines.push_back((lines.empty() ? "in " : "from ") + text_of(place, calls[index]));
                }
            }
        }
        return lines;
    }

private:
    /// The link addresses of the failed instruction and of each call that led to it.
    std::vector<Address> unwind() const {
        Registers registers = program_.registers;
        std::vector<Address> calls{program_.link_address(registers[Register::pc])};
        while (true) {
            const std::optional<Registers> outer =
                debug_info_->unwind(calls.back(), registers, program_.memory);
            // Only the innermost function can be without a frame. Assembly that describes none is taken to be
            // so.
            if (calls.size() > 1 && (!outer || (*outer)[Register::sp] <= registers[Register::sp])) {
                return calls;
            }
            registers = outer.value_or(registers);
            const std::optional<Address> call = call_before(registers, program_);
            if (!call) {
                return calls;
            }
            calls.push_back(*call);
        }
    }

    void drop_calls_after_blamed(std::vector<Address>& calls) const {
        if (const std::optional<Address> blamed = program_.blamed_call) {
            calls.erase(calls.begin(), std::ranges::find(calls, *blamed));
            if (calls.empty()) {
                calls.push_back(*blamed);
            }
        }
    }

    void drop_calls_before_main(std::vector<Address>& calls) const {
        for (const epoc::ElfSymbol& symbol : elf_.symbols) {
            if (symbol.name == "main" || symbol.name.starts_with("_ZN9clamshell12program_mainE")) {
                const auto last = std::find_if(calls.rbegin(), calls.rend(), [&](Address call) {
                    return call - symbol.value < symbol.size;
                });
                calls.erase(last != calls.rend() ? last.base() : calls.end(), calls.end());
            }
        }
    }

    /// Assembly often gives its functions no size, so this is the last that starts at or before the address.
    const epoc::ElfSymbol* function_at(Address address) const {
        const epoc::ElfSymbol* best = nullptr;
        for (const epoc::ElfSymbol& symbol : elf_.symbols) {
            if (symbol.is_function && symbol.value <= (address | 1) &&
                (best == nullptr || symbol.value > best->value)) {
                best = &symbol;
            }
        }
        return best;
    }

    std::vector<SourcePlace> places_of(Address address) const {
        std::vector<SourcePlace> places = debug_info_->places_of(address);
        // The debug information gives a function that is local to its file no scope and no parameters.
        const epoc::ElfSymbol* const symbol = function_at(address);
        std::string& name = places.back().function;
        if (symbol != nullptr &&
            (name.empty() || (symbol->name.starts_with("_Z") && !name.starts_with("_Z")))) {
            name = symbol->name;
        }
        return places;
    }

    static std::string text_of(const SourcePlace& place, Address address) {
        return (place.function.empty() ? "an unknown function" : readable(place.function)) + " at " +
               (place.file.empty() ? epoc::hex(address)
                                   : tidy_path(place.file) + ':' + std::to_string(place.line));
    }

    const StoppedProgram& program_;
    epoc::Elf elf_;
    std::unique_ptr<DebugInfo> debug_info_;
};

}  // namespace

std::vector<std::string> list_calls(const StoppedProgram& program, const std::filesystem::path& elf_file) {
    try {
        return CallLister(program, elf_file).lines();
    } catch (const std::runtime_error& problem) {
        std::vector<std::string> lines{
            std::string("Only link addresses are known, because ") + problem.what() + '.',
            "at " + epoc::hex(program.place())};
        const std::optional<Address> call = call_before(program.registers, program);
        if (call && *call != program.place() && !program.blamed_call) {
            lines.push_back("after the call at " + epoc::hex(*call));
        }
        return lines;
    }
}

}  // namespace clamshell::eka1
