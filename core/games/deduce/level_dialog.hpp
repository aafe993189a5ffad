#pragma once

#include "core/games/deduce/levels.hpp"
#include "core/shell/dealer.hpp"
#include "core/shell/view.hpp"

namespace clamshell::deduce {

class LevelDialog final : public shell::FormDialog {
public:
    LevelDialog(shell::Shell& shell, shell::Game& game) : InShell(shell), game_(game) {}

    View& filled(shell::SetupNumber last) {
        static constexpr std::array names{levels[0].name, levels[1].name, levels[2].name};
        form().clear();
        form().add_choice("Level", static_cast<int>(last), names);
        return *this;
    }

    const char* title() const override { return "Set up Deduce"; }

private:
    const char* accept_label() const override { return "Start"; }
    void accept() override {
        shell().dealer().new_game(game_, static_cast<shell::SetupNumber>(form().value(0)));
    }

    const char* note() const override {
        return std::array{"Three balls and five colours, with strong clues.",
                          "Four balls and six colours, with weak clues.",
                          "Five balls and seven colours. Bring a pencil."}[form().value(0)];
    }

    shell::Game& game_;
};

}  // namespace clamshell::deduce
