#pragma once

#include "core/games/master/setup.hpp"
#include "core/shell/view.hpp"

namespace clamshell::master {

/// For any game on Master's boards.
class SetupDialog final : public shell::FormDialog {
public:
    SetupDialog(shell::Shell& shell, shell::Game& game, const char* title)
        : InShell(shell), game_(game), title_(title) {}

    View& filled(const Setup& last);

    shell::Refusal refusal(const shell::Command& command) const override;
    const char* title() const override { return title_; }

private:
    enum Field : int { preset, balls, colours, turns, repeats };

    Setup setup() const;
    void changed() override;
    const char* accept_label() const override { return "Start"; }
    void accept() override;
    const char* note() const override;

    shell::Game& game_;
    const char* title_;
};

}  // namespace clamshell::master
