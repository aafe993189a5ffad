// What the standard headers call where they would throw. The program supplies `abort`.

#include <bits/functexcept.h>

#include <cstdlib>

void std::__throw_out_of_range_fmt(const char* /*format*/, ...) {
    abort();
}
