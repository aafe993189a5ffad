#include "simulator/eka1/panic.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace clamshell::eka1 {
namespace {

/// As HEAP takes it.
std::string size_text(std::size_t size) {
    constexpr std::size_t kibibyte = 1024;
    if (size == 0 || size % kibibyte != 0) {
        return std::to_string(size);
    }
    const std::size_t count = size / kibibyte;
    return count % kibibyte == 0 ? std::to_string(count / kibibyte) + 'M' : std::to_string(count) + 'K';
}

/// `shown` is what a device would show.
std::optional<Fault> runtime_fault(std::string_view word, Int number, const Heap& heap,
                                   const std::string& shown) {
    if (word == "Assert") {
        return Fault("assertion", "the assertion on line " + std::to_string(number) + " failed" + shown);
    }
    if (word == "Divide") {
        return Fault("divide-by-zero", "the program divided an integer by zero" + shown);
    }
    if (word == "Heap") {
        return Fault("out-of-heap", full_heap_text(static_cast<Word>(number), heap) + shown);
    }
    if (word == "Abort") {
        return Fault("abort",
                     "the program called abort, or the library met an error that it could not throw" + shown);
    }
    return std::nullopt;
}

/// The runtime's categories are a word and the link address of a call, as in "Assert 401a2c".
std::optional<Fault> stop_by_runtime(std::string_view category, Int number, const Heap& heap) {
    const std::size_t space = category.find(' ');
    if (space == std::string_view::npos) {
        return std::nullopt;
    }
    Address call = 0;
    const char* const end = category.data() + category.size();
    const auto [stop, problem] = std::from_chars(category.data() + space + 1, end, call, 16);
    std::optional<Fault> fault =
        runtime_fault(category.substr(0, space), number, heap, " (" + std::string(category) + ")");
    if (!fault || stop != end || problem != std::errc()) {
        return std::nullopt;
    }
    fault->blamed_call = call;
    return fault;
}

}  // namespace

Fault fault_of_panic(std::string category, Int number, const std::string& program_name, const Heap& heap) {
    constexpr std::size_t longest_category = 16;
    category = category.substr(0, longest_category);
    std::ranges::replace(category, '\0', '?');
    if (const std::optional<Fault> fault = stop_by_runtime(category, number, heap)) {
        return *fault;
    }
    // Other categories are the system's, in capitals, or the program's name.
    if (category[0] >= 'a' && category[0] <= 'z' && category != program_name) {
        return {"limit", "the program stopped, as it went past the limit of " + std::to_string(number) + " " +
                             category};
    }
    return {"panic", category + " " + std::to_string(number)};
}

std::string full_heap_text(Word size, const Heap& heap) {
    return "the heap had no room for " + std::to_string(size) + " bytes, and " +
           std::to_string(heap.in_use()) +
           " are in use; HEAP in clamshell_add_program sets its size, which is now " +
           size_text(heap.limit());
}

}  // namespace clamshell::eka1
