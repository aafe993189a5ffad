#pragma once

#include "core/shell/view.hpp"

namespace clamshell::shell {

/// The settings of every game and then the shell's, in one form. OK keeps the changes and Cancel drops them.
class SettingsDialog final : public FormDialog {
public:
    SettingsDialog(Shell& shell, int& motion, int& sound) : InShell(shell), motion_(motion), sound_(sound) {}

    View& filled();

    const char* title() const override { return "Settings"; }

private:
    struct Line {
        const Setting* setting = nullptr;
        int* choice = nullptr;
        int at_first = 0;
    };

    void accept() override;
    const char* note() const override;

    FixedVector<Line, 8> lines_;
    int& motion_;
    int& sound_;
};

}  // namespace clamshell::shell
