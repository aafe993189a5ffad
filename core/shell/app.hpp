#pragma once

#include "core/shell/dealer.hpp"
#include "core/shell/dialogs/calendar_dialog.hpp"
#include "core/shell/dialogs/help_dialog.hpp"
#include "core/shell/dialogs/id_dialog.hpp"
#include "core/shell/dialogs/settings_dialog.hpp"
#include "core/shell/dialogs/statistics_dialog.hpp"
#include "core/shell/save/synchroniser.hpp"
#include "core/shell/saved_state.hpp"
#include "core/shell/sharing.hpp"

namespace clamshell::shell {

/// The application that deals, counts and saves games. With them it holds all of the program's memory.
class App : public Shell {
public:
    void load() override;
    void check_save() override;
    void handle_focus_gained() override;
    void settle() override;
    std::optional<Milliseconds> time_until_due() override;
    bool in_motion() const override { return motion_frame_ > 0; }
    void run_due_work() override;
    void draw() override;
    void save() override;
    std::string_view report(Report what, std::span<char> room) const override;

    // These two are for a host to call between events. Each draws.
    /// As the Share command.
    void share();
    /// The outcome of a copy that the host could not tell at once.
    void note_copied(bool copied);
    /// As at the start, but later: for a link that is followed during play. `settle` and `draw` must follow.
    void launch(const Launch& launch);

    // For those who look on: hosts, reports and tests.
    Games games() const override { return state_.collection.games; }
    SavedState& state() { return state_; }
    /// Null at home.
    Game* open_game() const { return navigator_.open_game(); }
    std::string_view notice() const override { return save_.notice(); }
    std::string_view copied() const { return sharing_.copied(); }
    bool saving() const { return save_.saving(); }
    Dealer& dealer() override { return dealer_; }

protected:
    App(Host& host, const Launch& launch, const Collection& collection)
        : Shell(host, own_badge), launch_(launch), state_(collection) {}
    ~App() = default;

private:
    static constexpr ui::Badge own_badge{"Clamshell", ui::app_icon_small};

    Catalogue catalogue() const override { return state_.collection.catalogue; }
    void open(app::View& dialog) override;
    void open(View& dialog) override;
    void report_loss(const Text& what) override { save_.lose(what); }
    void sound(std::span<const Tone> tones) override { sound_ = tones; }
    void start_motion() override;
    int motion_frame() const override { return motion_frame_; }

    app::MenuBar menu() const override;
    const Command* command_for(ui::Shortcut shortcut) const override;
    void take_action(ui::Role role) override;
    Refusal refusal(const Command& command) const override;
    void carry_out(const Command& command) override;
    void indicate(ui::Indicators& indicators) const override;
    void close_notice() override { save_.acknowledge(); }
    void note_input(Key key) override;
    void note_change() override { autosave_.set(now() + host().save_delay()); }

    /// Of the open deal.
    std::optional<Holder> holder() const;
    void open_bookmark();
    /// Counts and bookmarks what the last step has led to.
    void follow_up();
    void leave_old_result();
    /// Returns whether anything was read.
    bool take_up_save();
    /// Returns whether the player has just been told of a failure.
    bool store();
    /// Null if the command opens no dialog.
    app::View* dialog_for(const Command& command, const Deal& deal);
    Commands short_menu() const;
    void describe_game(Description& out) const;

    Launch launch_;
    SavedState state_;
    bool launch_is_asking_ = false;
    std::span<const Tone> sound_;
    mutable FixedVector<const Command*, ui::Menu::most_items> short_menu_;
    int motion_frame_ = 0;
    Alarm frame_ends_;
    Alarm autosave_;
    int visit_ = 0;  ///< The one that `opened_on_` is about.
    std::optional<Instant> ended_;
    Date opened_on_;  ///< When the open deal was entered, or ended.

    Navigator navigator_{*this};
    Dealer dealer_{*this, navigator_, state_};
    Sharing sharing_{*this, navigator_, host()};
    SettingsDialog settings_{*this, state_.motion, state_.sound};
    IdDialog id_{*this};
    StatisticsDialog statistics_{*this};
    CalendarDialog calendar_{*this};
    HelpDialog help_{*this};
    save::Synchroniser save_{host().storage(), state_, host().device()};
};

}  // namespace clamshell::shell
