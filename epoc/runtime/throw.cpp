// What the standard headers call where they would throw. The program supplies `abort`.

#include <bits/functexcept.h>

#include <exception>

void std::terminate() noexcept {
    __builtin_abort();
}

// Headers that heed -ffreestanding, as those after release 12 do, define this themselves.
#if _GLIBCXX_HOSTED
void std::__throw_out_of_range_fmt(const char* /*format*/, ...) {
    terminate();
}
#endif
