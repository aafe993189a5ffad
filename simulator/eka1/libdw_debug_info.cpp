#include <dwarf.h>
#include <elfutils/libdw.h>

#include <cstdio>
#include <cstdlib>

#include "epoc/formats/bytes.hpp"
#include "simulator/eka1/debug_info.hpp"
#include "simulator/eka1/shared_library.hpp"

namespace clamshell::eka1 {
namespace {

class Libdw {
    SharedLibrary library_{{"libdw.so.1"}, "libdw is not installed (Debian: libdw1)"};

public:
#define CLAMSHELL_IMPORT(name) \
    decltype(dwarf_##name)* const name = library_.find<decltype(dwarf_##name)>("dwarf_" #name)
    CLAMSHELL_IMPORT(begin);
    CLAMSHELL_IMPORT(end);
    CLAMSHELL_IMPORT(addrdie);
    CLAMSHELL_IMPORT(child);
    CLAMSHELL_IMPORT(siblingof);
    CLAMSHELL_IMPORT(haspc);
    CLAMSHELL_IMPORT(tag);
    CLAMSHELL_IMPORT(attr_integrate);
    CLAMSHELL_IMPORT(formstring);
    CLAMSHELL_IMPORT(formudata);
    CLAMSHELL_IMPORT(getsrc_die);
    CLAMSHELL_IMPORT(linesrc);
    CLAMSHELL_IMPORT(lineno);
    CLAMSHELL_IMPORT(getsrcfiles);
    CLAMSHELL_IMPORT(filesrc);
    CLAMSHELL_IMPORT(getcfi);
    CLAMSHELL_IMPORT(cfi_addrframe);
    CLAMSHELL_IMPORT(frame_cfa);
    CLAMSHELL_IMPORT(frame_register);
#undef CLAMSHELL_IMPORT
};

const Libdw& libdw() {
    static const Libdw library;
    return library;
}

std::string or_empty(const char* text) {
    return text != nullptr ? text : "";
}

Dwarf_Word number_of(Dwarf_Die& entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word value = 0;
    libdw().formudata(libdw().attr_integrate(&entry, name, &attribute), &value);
    return value;
}

std::string name_of(Dwarf_Die& function) {
    for (const unsigned name : {DW_AT_linkage_name, DW_AT_name}) {
        Dwarf_Attribute attribute;
        if (const char* text = libdw().formstring(libdw().attr_integrate(&function, name, &attribute))) {
            return text;
        }
    }
    return "";
}

/// Adds the functions below `parent` that hold the address, from the innermost outwards. libdw's own search
/// misses a lambda, whose entry lies inside that of a function that does not hold its code.
bool find_functions(Dwarf_Die& parent, Address address, std::vector<Dwarf_Die>& found) {
    Dwarf_Die entry;
    for (int end = libdw().child(&parent, &entry); end == 0; end = libdw().siblingof(&entry, &entry)) {
        const bool is_below = find_functions(entry, address, found);
        const int tag = libdw().tag(&entry);
        const bool is_here = (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) &&
                             libdw().haspc(&entry, address) == 1;
        if (is_here) {
            found.push_back(entry);
        }
        if (is_here || is_below) {
            return true;
        }
    }
    return false;
}

/// Where the frame keeps a register of its caller's. Nothing if the register itself still has it.
std::optional<Address> saved_at(Dwarf_Frame* frame, int number, Address frame_address) {
    std::array<Dwarf_Op, 3> room{};
    Dwarf_Op* steps = nullptr;
    std::size_t count = 0;
    if (libdw().frame_register(frame, number, room.data(), &steps, &count) != 0 || count == 0 ||
        steps[0].atom != DW_OP_call_frame_cfa) {
        return std::nullopt;
    }
    const bool has_offset = count > 1 && steps[1].atom == DW_OP_plus_uconst;
    return frame_address + (has_offset ? static_cast<Word>(steps[1].number) : 0);
}

class LibdwDebugInfo final : public DebugInfo {
public:
    explicit LibdwDebugInfo(const std::filesystem::path& elf_file)
        : file_(std::fopen(elf_file.c_str(), "rb")),
          dwarf_(file_ ? libdw().begin(fileno(file_.get()), DWARF_C_READ) : nullptr) {
        if (!dwarf_) {
            throw std::runtime_error(elf_file.string() + " has no debug information");
        }
    }

    std::vector<SourcePlace> places_of(Address address) const override {
        std::vector<SourcePlace> places(1);
        Dwarf_Die unit;
        if (libdw().addrdie(dwarf_.get(), address, &unit) == nullptr) {
            return places;
        }
        if (Dwarf_Line* const line = libdw().getsrc_die(&unit, address)) {
            places.back().file = or_empty(libdw().linesrc(line, nullptr, nullptr));
            libdw().lineno(line, &places.back().line);
        }
        Dwarf_Files* files = nullptr;
        libdw().getsrcfiles(&unit, &files, nullptr);
        std::vector<Dwarf_Die> functions;
        find_functions(unit, address, functions);
        for (Dwarf_Die& function : functions) {
            places.back().function = name_of(function);
            if (libdw().tag(&function) == DW_TAG_subprogram) {
                break;
            }
            const char* file = libdw().filesrc(files, number_of(function, DW_AT_call_file), nullptr, nullptr);
            places.push_back({"", or_empty(file), static_cast<int>(number_of(function, DW_AT_call_line))});
        }
        return places;
    }

    std::optional<Registers> unwind(Address address, const Registers& registers,
                                    const Memory& memory) const override {
        Dwarf_Frame* found = nullptr;
        if (libdw().cfi_addrframe(libdw().getcfi(dwarf_.get()), address, &found) != 0) {
            return std::nullopt;
        }
        const std::unique_ptr<Dwarf_Frame, Release> frame(found);
        Dwarf_Op* rule = nullptr;
        std::size_t count = 0;
        if (libdw().frame_cfa(found, &rule, &count) != 0 || count != 1 || rule->atom != DW_OP_bregx ||
            rule->number >= registers.size()) {
            return std::nullopt;
        }
        const Address frame_address = registers.at(rule->number) + static_cast<Word>(rule->number2);
        Registers restored = registers;
        for (int number = 0; number <= static_cast<int>(Register::lr); ++number) {
            if (const std::optional<Address> place = saved_at(found, number, frame_address)) {
                const std::uint8_t* const bytes = memory.find(*place, 4, Access::read);
                if (bytes == nullptr) {
                    return std::nullopt;
                }
                restored[Register::r0 + number] = epoc::word_at({bytes, 4}, 0);
            }
        }
        restored[Register::sp] = frame_address;
        return restored;
    }

private:
    struct Release {
        void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
        void operator()(Dwarf* dwarf) const { libdw().end(dwarf); }
        void operator()(Dwarf_Frame* frame) const { std::free(frame); }
    };

    std::unique_ptr<std::FILE, Release> file_;
    std::unique_ptr<Dwarf, Release> dwarf_;
};

}  // namespace

std::unique_ptr<DebugInfo> read_debug_info(const std::filesystem::path& elf_file) {
    return std::make_unique<LibdwDebugInfo>(elf_file);
}

}  // namespace clamshell::eka1
