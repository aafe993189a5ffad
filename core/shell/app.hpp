#pragma once

#include <utility>

#include "core/base/alarm.hpp"
#include "core/shell/dealer.hpp"
#include "core/shell/dialogs/calendar_dialog.hpp"
#include "core/shell/dialogs/help_dialog.hpp"
#include "core/shell/dialogs/id_dialog.hpp"
#include "core/shell/dialogs/menu_view.hpp"
#include "core/shell/dialogs/question_dialog.hpp"
#include "core/shell/dialogs/settings_dialog.hpp"
#include "core/shell/dialogs/statistics_dialog.hpp"
#include "core/shell/save/synchroniser.hpp"
#include "core/shell/saved_state.hpp"
#include "core/shell/sharing.hpp"
#include "core/shell/touch.hpp"
#include "core/ui/stage.hpp"
#include "platform/event_loop.hpp"

namespace clamshell::shell {

/// The shell, as the event loop sees it. With its games it holds all of the program's memory, so it is too
/// large for the device's stack.
class App : public Program, protected Shell {
public:
    // app.cpp: starting, timers, saving and drawing
    void init() override { device_ = host_.device(); }
    void load() override;
    void check_save() override;
    void settle() override;
    std::optional<Milliseconds> time_until_due() override;
    bool in_motion() const override { return motion_frame_ > 0; }
    void run_due_work() override;
    void draw() override;
    bool closing() const override { return closing_; }
    void save() override;
    // These three are for a host to call between events. Each draws.
    /// The host has become another device, or has been turned.
    void change_device(const ui::Frame& frame);
    /// As the Share command.
    void share();
    /// The outcome of a copy that the host could not tell at once.
    void note_copied(bool copied);
    /// As at the start, but later: for a link that is followed during play. `settle` and `draw` must follow.
    void launch(const Launch& launch);

    // app_input.cpp: from keys and taps to commands
    bool offer_to_frame(const Event& event) override;
    void handle_key(Keystroke stroke) override { navigator_.top().handle_key(stroke.key); }
    void handle_pointer(PointerAction action, Point position) override;
    void handle_focus_lost() override;
    void handle_focus_gained() override;

    // For those who look on: hosts, reports and tests.
    Games games() const override { return state_.collection.games; }
    SavedState& state() { return state_; }
    const Navigator& navigator() const { return navigator_; }
    /// Of the screen.
    const char* title() const;
    bool menu_open() const { return navigator_.overlay() == &menu_; }
    const Text& message() const { return message_; }
    std::string_view notice() const { return save_.notice(); }
    std::string_view copied() const { return sharing_.copied(); }
    const ui::Scene& scene() const { return stage_.showing(); }
    std::span<const ui::Scene::Shape> overlay_shapes() const {
        return scene().foreground().first(overlay_size_);
    }
    bool saving() const { return save_.saving(); }
    Dealer& dealer() override { return dealer_; }

protected:
    App(Host& host, const ui::Frame& frame, const Launch& launch, const Collection& collection)
        : host_(host), frame_(&frame), launch_(launch), state_(collection) {}
    ~App() = default;

private:
    /// What a tap landed on, for telling whether the second of a double tap lands on the same.
    struct Tap {
        const View* view = nullptr;
        int visit = 0;
        ui::Target target{};
        Rect area{};
        const Command* command = nullptr;
    };

    const Device& device() const override { return device_; }
    const ui::Frame& frame() const override { return *frame_; }
    Catalogue catalogue() const override { return state_.collection.catalogue; }
    Date today() const override { return host_.today(); }
    bool is_childs_game() const override { return holder() == Holder::child; }
    bool tapped() const override { return tapped_; }
    void say(const Text& message) override;
    void open(View& dialog) override;
    void ask(const Question& question) override { open(question_.asking(question)); }
    void report_loss(const Text& what) override { save_.lose(what); }
    void sound(std::span<const Tone> tones) override { sound_ = tones; }
    void start_motion() override;
    int motion_frame() const override { return motion_frame_; }

    /// Of the open deal.
    std::optional<Holder> holder() const;
    void open_bookmark();
    /// Counts, bookmarks and times what the last step has led to.
    void follow_up();
    void leave_old_result();
    void note_change() { autosave_.set(now_ + host_.save_delay()); }
    View* busy_view() const;
    /// Returns whether anything was read.
    bool take_up_save();
    /// Returns whether the player has just been told of a failure.
    bool store();

    bool in_dialog() const { return navigator_.overlay() != nullptr && !menu_open(); }
    bool frame_takes_input(const Event& event);
    bool frame_takes_touch(const Event& event);
    void watch_for_long_press(const Event& event);
    /// Returns whether anything moved.
    bool scroll_to(int offset) {
        const int before = std::exchange(scroll_, std::clamp(offset, 0, scene().hidden_height()));
        return scroll_ != before;
    }
    void compose(ui::Scene& scene);
    bool is_stray(const Event& tap);
    bool frame_takes_key(Keystroke stroke);
    bool frame_takes_tap(ui::Target target);
    const Command* command_for(Keystroke stroke) const;
    void take_side_icon(Key icon);
    void take_action(ui::Role role);
    void toggle_menu();
    Refusal refusal(const Command& command) const override;
    void run(const Command& command) override;
    /// Null if the command opens no dialog.
    View* dialog_for(const Command& command, const Deal& deal);

    Host& host_;
    const ui::Frame* frame_;
    Launch launch_;
    SavedState state_;
    Device device_;
    Instant now_;
    bool focused_ = true;
    bool closing_ = false;
    bool tapped_ = false;
    bool launch_is_asking_ = false;

    Text message_;  ///< A passing line, as OPL's gIPRINT shows it.
    std::span<const Tone> sound_;
    int motion_frame_ = 0;
    Alarm message_ends_;
    Alarm frame_ends_;
    Alarm autosave_;
    Alarm tick_;
    Alarm long_press_;
    int visit_ = 0;  ///< The one that `tick_` is about.
    std::optional<Instant> ended_;
    Date opened_on_;  ///< When the open deal was entered, or ended.
    Tap last_tap_;
    Touch touch_;
    Touch press_;  ///< A finger or a pen that may be making a long press.
    int scroll_ = 0;
    int scroll_at_touch_ = 0;
    const char* scrolled_title_ = nullptr;  ///< Another title is another page, which starts at its top.
    bool follows_focus_ = false;

    Navigator navigator_{*this};
    Dealer dealer_{*this, navigator_, state_};
    Sharing sharing_{*this, navigator_, host_};
    MenuView menu_{*this};
    QuestionDialog question_{*this};
    SettingsDialog settings_{*this, state_.motion, state_.sound};
    IdDialog id_{*this};
    StatisticsDialog statistics_{*this};
    CalendarDialog calendar_{*this};
    HelpDialog help_{*this};
    save::Synchroniser save_{host_.storage(), state_};
    std::size_t overlay_size_ = 0;
    ui::Stage stage_;
};

}  // namespace clamshell::shell
