#include "platform/limit.hpp"

#include "epoc/system/euser.hpp"

void clamshell::stop_at_limit(const char* what, int limit) {
    epoc::sys::User::panic(epoc::sys::Text(what), limit);
    __builtin_trap();
}
