#pragma once

#include "core/shell/navigator.hpp"
#include "platform/host.hpp"

namespace clamshell::shell {

/// Copies IDs and results to the clipboard, and opens what is pasted from it.
class Sharing {
public:
    Sharing(Shell& shell, const Navigator& navigator, Host& host)
        : shell_(shell), navigator_(navigator), host_(host) {}

    /// Copies the deal in view. To `share` is to send a link too, and by the system's own means if it has
    /// any.
    void copy(bool share);
    /// A result may take long work. Where a copy cannot wait for that, it is done before anyone asks.
    bool busy() const { return request_ || (host_.must_copy_promptly() && !is_ready()); }
    void work();
    void note_outcome(bool copied);
    void paste();
    std::string_view copied() const { return copied_; }

private:
    static constexpr std::size_t longest_link_prefix = 500;

    /// A copy that is waiting for its result.
    struct Request {
        GameId id;
        bool share = false;
        int slices = 0;
    };

    const Deal& deal() const { return navigator_.deal_in_view(); }
    GameScreen& screen() const { return shell_.game_of(deal().id().game).screen(); }
    bool is_ready() const {
        return deal().progress() != Progress::over || screen().prepare_to_share(deal(), 0);
    }

    Shell& shell_;
    const Navigator& navigator_;
    Host& host_;
    std::array<char, 2 * longest_link_prefix> room_{};
    std::string_view copied_;
    std::optional<Request> request_;
    Text id_;
    bool is_result_ = false;
};

}  // namespace clamshell::shell
