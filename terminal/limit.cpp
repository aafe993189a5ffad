#include "platform/limit.hpp"

#include <cstdio>
#include <cstdlib>

// It aborts, so that a debugger or a sanitizer shows the caller.
void clamshell::stop_at_limit(const char* what, int limit) {
    std::fprintf(stderr, "The program stopped, as it went past the limit of %d %s.\n", limit, what);
    std::abort();
}
