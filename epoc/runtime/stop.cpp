// The ways in which a program stops itself.

#include "epoc/runtime/stop.hpp"

#include "epoc/app/running.hpp"
#include "epoc/system/panic.hpp"
#include "platform/limit.hpp"

// The start of the code, as loaded and as linked.
extern const char e32_entry[], code_base[];

namespace clamshell {
namespace {

/// The system shows only the start of a long name.
[[noreturn]] void stop(const char* name, std::uintptr_t address, std::int32_t number) {
    // To end in mid-paint, with the bitmap locked, would freeze a Communicator's whole display.
    if (epoc::running.host != nullptr) {
        epoc::running.host->end_paint({});
    }
    epoc::sys::Text category({name, std::min(std::string_view(name).size(), longest_limit_name)});
    epoc::sys::User::panic(address != 0 ? category.append_number(address, 16) : category, number);
    __builtin_trap();
}

std::uintptr_t number_of(const void* address) {
    return reinterpret_cast<std::uintptr_t>(address);
}

}  // namespace

void stop_at_limit(const char* what, int limit) {
    stop(what, 0, limit);
}

void epoc::stop_at(const void* caller, const char* reason, std::int32_t number) {
    stop(reason, number_of(caller) - 4 - number_of(e32_entry) + number_of(code_base), number);
}

extern "C" {

void abort() {
    epoc::stop_at(__builtin_return_address(0), "Abort ", 100 * static_cast<int>(epoc::Panic::internal_error));
}

// libgcc's divisions jump to these.
void __aeabi_idiv0() {
    epoc::stop_at(__builtin_return_address(0), "Divide ", 0);
}
[[gnu::alias("__aeabi_idiv0")]] void __aeabi_ldiv0();

}  // extern "C"

}  // namespace clamshell
