#pragma once

#include "epoc/system/euser.hpp"
#include "epoc/system/ws32.hpp"

namespace clamshell::epoc {

/// What a program needs before anything else: a cleanup stack and a line to the window server.
class Session {
public:
    Session();
    ~Session();

    sys::RWsSession& window_server() { return window_server_; }

    /// Brings a copy that is already running to the front. False if there is none.
    bool raise_running_copy();

private:
    sys::CTrapCleanup* cleanup_;
    sys::RWsSession window_server_;
};

/// The name by which the task list, and a second copy, know this program's window group.
sys::Text window_group_name();

}  // namespace clamshell::epoc
