// Programs that fail some calls deep. The tests find a line by the comment at its end.

#include "tests/simulator/eka1/arm/system.hpp"

namespace clamshell::specimen {

int* volatile nowhere = nullptr;
volatile int counter = 0;

[[gnu::always_inline]] inline void store_inline(int value) {
    counter = 1;
    *nowhere = value;  // store
    counter = 2;
}

[[gnu::noipa]] void store_in_a_frame(int size) {
    auto* const room = static_cast<volatile char*>(__builtin_alloca(static_cast<unsigned>(size)));
    room[0] = 0;
    store_inline(size);  // inline call
}

[[gnu::noipa]] int descend(int depth) {
    const int result = depth == -1 ? 0 : descend(depth + 1);  // recursion
    counter = result;
    return result;
}

[[gnu::noipa]] void free_last(void* cell) {
    free_cell(cell);  // tail call
}

/// Panics as the runtime does.
[[gnu::noipa]] void stop(const char* word, int number) {
    const auto link_address =
        reinterpret_cast<std::uintptr_t>(__builtin_return_address(0)) % 0x100000 + 0x400000 - 4;
    Text category = u"................";
    category.length = 0;
    while (*word != 0) {
        category.characters[category.length++] = static_cast<char16_t>(*word++);
    }
    for (int shift = 20; shift >= 0; shift -= 4) {
        category.characters[category.length++] = u"0123456789abcdef"[link_address >> shift & 15];
    }
    panic(&category, number);
}

}  // namespace clamshell::specimen

namespace clamshell {

class Host;

[[gnu::noipa]] void program_main(Host* /*host*/) {
    const auto lambda = [](int size) __attribute__((noipa)) {
        specimen::store_in_a_frame(size);  // in lambda
        specimen::counter = 3;
    };
    lambda(100);  // in main
    specimen::counter = 4;
}

}  // namespace clamshell

namespace clamshell::specimen {

SPECIMEN(crash_below_main) {
    program_main(nullptr);
    return 0;
}

SPECIMEN(recurse_for_ever) {
    return descend(0) + 1;  // first call
}

SPECIMEN(crash_in_system_call) {
    free_last(const_cast<int*>(&counter));  // before tail call
    return 0;
}

extern "C" int load_unaligned_word();

SPECIMEN(crash_in_assembly) {
    return load_unaligned_word() + 1;  // to assembly
}

SPECIMEN(call_null_function) {
    return reinterpret_cast<int (*)()>(nowhere)() + 1;  // null call
}

SPECIMEN(fail_assertion) {
    stop("Assert ", 77);  // assertion
    return 0;
}

SPECIMEN(divide_by_zero) {
    stop("Divide ", 0);
    return 0;
}

SPECIMEN(fail_to_allocate) {
    stop("Heap ", 5000);
    return 0;
}

SPECIMEN(call_abort) {
    stop("Abort ", 1400);
    return 0;
}

SPECIMEN(panic_like_the_runtime) {
    static constexpr Text category = u"Heap of cards";
    panic(&category, 3);
    return 0;
}

}  // namespace clamshell::specimen
