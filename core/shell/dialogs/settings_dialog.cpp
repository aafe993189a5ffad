#include "core/shell/dialogs/settings_dialog.hpp"

#include "core/shell/game.hpp"

namespace clamshell::shell {

namespace {

constexpr std::array motion_note{"Cards turn over, and pegs arrive one by one."};
constexpr std::array sound_note{"Short tones for a reply, a match and a win."};
constexpr Setting motion_setting{"Motion", off_on, 1, motion_note};
constexpr Setting sound_setting{"Sound", off_on, 0, sound_note};

}  // namespace

app::View& SettingsDialog::filled() {
    form().clear();
    lines_.clear();
    const auto add = [this](const Setting& setting, int& choice) {
        form().add_choice(setting.label, choice, setting.choices);
        lines_.push_back({&setting, &choice, choice});
    };
    for (Game* game : shell().games()) {
        for (int index = 0; const Setting& setting : game->info().settings) {
            add(setting, game->settings[index++]);
        }
    }
    add(motion_setting, motion_);
    if (shell().device().can_beep()) {
        add(sound_setting, sound_);
    }
    return *this;
}

// Another copy may have changed the other lines since the form was filled.
void SettingsDialog::accept() {
    for (int field = 0; field < lines_.size(); ++field) {
        if (form().value(field) != lines_[field].at_first) {
            *lines_[field].choice = form().value(field);
        }
    }
    shell().run(commands::dismiss);
}

const char* SettingsDialog::note() const {
    const std::span<const char* const> notes = lines_[form().focus()].setting->notes;
    return notes[notes.size() > 1 ? form().value(form().focus()) : 0];
}

}  // namespace clamshell::shell
