#pragma once

#include "core/games/pairs/setup.hpp"
#include "core/shell/view.hpp"

namespace clamshell::pairs {

class SetupDialog final : public shell::FormDialog {
public:
    SetupDialog(shell::Shell& shell, shell::Game& game) : InShell(shell), game_(game) {}

    View& filled(const Setup& last);
    shell::Refusal refusal(const shell::Command& command) const override;
    const char* title() const override { return "Set up Pairs"; }

private:
    enum Field : int { preset, rows, cols, faces, opponent, study };

    Setup setup() const;
    void changed() override;
    const char* accept_label() const override { return "Start"; }
    void accept() override;
    const char* note() const override;

    shell::Game& game_;
};

}  // namespace clamshell::pairs
