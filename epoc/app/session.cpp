#include "epoc/app/session.hpp"

#include "epoc/app/panic.hpp"
#include "epoc/identity.hpp"

namespace clamshell::epoc {
namespace {

/// A group's name is its status, UID, caption and document, with a NUL between them. The system
/// itself writes the UID, and searches for it, without leading zeros.
sys::Text name_up_to_caption(std::string_view status) {
    sys::Text name(status);
    name << '\0';
    return name.append_number(identity::uid, 16) << '\0';
}

}  // namespace

sys::Text window_group_name() {
    constexpr std::string_view ready_and_opens_no_files = "50";
    return name_up_to_caption(ready_and_opens_no_files) << identity::caption << '\0';
}

Session::Session() : cleanup_(sys::CTrapCleanup::create()) {
    if (cleanup_ == nullptr) {
        panic(Panic::cleanup_stack, sys::Status::no_memory);
    }
    window_server_.init();
    check(window_server_.connect(), Panic::window_server);
}

Session::~Session() {
    window_server_.close();
    cleanup_->destroy(sys::Destroy::and_free);
}

bool Session::raise_running_copy() {
    const std::int32_t group = window_server_.find_group(0, name_up_to_caption("??") << '*', 0);
    // The other copy may also end between the two calls.
    const sys::Status status =
        group < 0 ? static_cast<sys::Status>(group) : window_server_.set_group_position(group, sys::in_front);
    if (status == sys::Status::not_found) {
        return false;
    }
    check(status, Panic::running_copy);
    return true;
}

}  // namespace clamshell::epoc
