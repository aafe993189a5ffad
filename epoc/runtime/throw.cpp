// What the standard headers call where they would throw. The program supplies `abort`.

#include <bits/functexcept.h>

#include <exception>

void std::terminate() noexcept {
    __builtin_abort();
}

// From release 13 on, the freestanding headers define this themselves.
#if _GLIBCXX_RELEASE < 13
void std::__throw_out_of_range_fmt(const char* /*format*/, ...) {
    terminate();
}
#endif
