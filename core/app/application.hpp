#pragma once

#include <array>
#include <optional>

#include "core/app/gesture_recogniser.hpp"
#include "core/app/menu_view.hpp"
#include "core/app/question_dialog.hpp"
#include "core/app/scroller.hpp"
#include "core/ui/stage.hpp"
#include "platform/event_loop.hpp"

namespace clamshell::app {

/// Shows one screen in the machine's frame, with the menu or a dialog over it, and turns keys and taps into
/// commands. It is too large for a device's stack.
class Application : public Program {
public:
    Application(const Application&) = delete;

    // For views.
    Host& host() const { return host_; }
    const Device& device() const { return device_; }
    const ui::Frame& frame() const { return *frame_; }
    const ui::Badge& badge() const { return badge_; }

    /// Shows an info message, as OPL's gIPRINT does.
    void say(const Text& message);
    /// As `say`, but only to a screen reader and the state line, for news that the screen itself shows.
    void announce(const Text& message);
    void alert(const char* title, const Text& text) { ask({title, text}); }
    void ask(const Question& question) { open(question_.asking(question)); }
    /// Shows a dialog over the screen, until `commands::dismiss`.
    virtual void open(View& dialog) { overlay_ = &dialog; }
    /// Goes to a screen, and closes whatever lay over the last.
    void show(Screen& screen);
    /// Carries out a command, or says why not.
    void run(const Command& command);
    /// Why the application itself would refuse a command now, or null.
    virtual Refusal refusal(const Command& /*command*/) const { return nullptr; }
    void beep(Tone tone) const;

    /// Scrolls the dialog on (1) or back (-1) by most of its height. Returns false if it is at that end.
    bool turn_page(int way) { return scroller_.turn_page(scene(), way); }

    bool is_held(Key key) const;
    /// Whether the last input was a tap, which may have been a slip.
    bool tapped() const { return tapped_; }
    /// This tap has shown something that the second half of a double tap would hide.
    void ignore_second_tap() { last_tap_.has_news = true; }

    // For those who look on: hosts, reports and tests.
    Screen& screen() const { return *screen_; }
    /// The dialog or menu, or null.
    View* overlay() const { return overlay_; }
    View& top() const { return overlay_ != nullptr ? *overlay_ : *screen_; }
    bool menu_open() const { return overlay_ == &menu_; }
    bool in_dialog() const { return overlay_ != nullptr && !menu_open(); }
    /// Goes up whenever a screen is entered.
    int visits() const { return visits_; }
    const Text& message() const { return message_; }
    /// A line that stays until it is tapped, or Esc is pressed.
    virtual std::string_view notice() const { return {}; }
    const ui::Scene& scene() const { return stage_.showing(); }
    std::span<const ui::Scene::Shape> overlay_shapes() const {
        return scene().foreground().first(overlay_size_);
    }

    // For the event loop.
    void init() override;
    bool offer_to_frame(const Event& event) override;
    void handle_key(Keystroke stroke) override { top().handle_key(stroke.key); }
    bool typing() const override { return top().typing(); }
    bool handle_key_change(ScanCode key, bool down) override;
    void handle_focus_lost() override;
    void handle_focus_gained() override { focused_ = true; }
    std::optional<Milliseconds> time_until_due() override;
    void run_due_work() override { serve_one(); }
    void settle() override;
    void draw() override;
    bool closing() const override { return closing_; }
    void save() override { screen_->save(); }
    std::string_view report(Report what, std::span<char> room) const override;

    /// The host has become another device, or has been turned. It draws.
    void change_device();

protected:
    /// `load` must show a screen.
    Application(Host& host, const ui::Badge& badge) : host_(host), badge_(badge) { Application::init(); }
    ~Application() = default;

    // For a program that adds something to all of its screens.
    virtual MenuBar menu() const { return screen_->menu(); }
    virtual const Command* command_for(ui::Shortcut shortcut) const;
    virtual void take_action(ui::Role role);
    virtual void carry_out(const Command& command);
    virtual void indicate(ui::Indicators& indicators) const { screen_->indicate(indicators); }
    /// Whether a double tap on the command's button is meant as two taps.
    virtual bool repeats(const Command& command) const {
        return command == commands::next || command == commands::previous;
    }
    virtual void close_notice() {}
    /// A key or a tap is about to be handled. A tap has no key.
    virtual void note_input(Key /*key*/) {}
    /// Input, a tick or long work may have changed what the program holds.
    virtual void note_change() {}

    /// Takes another frame than the device's usual one, until the next `init`.
    void use_frame(const ui::Frame& frame) { frame_ = &frame; }
    /// Puts no paper under the screen, for a program that paints there by other means.
    void leave_view_bare() { has_paper_ = false; }

    Instant now() const { return now_; }
    void read_clock() { now_ = host_.now(); }
    /// Serves one timer, or does one slice of long work. Returns false if there was nothing to do.
    bool serve_one();
    bool is_asking() const { return overlay_ == &question_; }

private:
    /// What a tap landed on, for telling whether the second of a double tap lands on the same.
    struct Tap {
        const View* view = nullptr;
        int visit = 0;
        ui::Target target{};
        Rect area{};
        const Command* command = nullptr;
        bool has_news = false;
    };

    View* busy_view() const;
    void compose(ui::Scene& scene);
    void toggle_menu();

    void begin_input(Key key);
    bool takes_key(Keystroke stroke);
    ui::Shortcut shortcut_of(Keystroke stroke) const;
    void take_side_icon(Key icon);

    void take_pointer(const Event& event);
    bool is_stray(ui::Target target, Point position);
    void take_tap(const ui::Gesture& grab);
    bool pass_on(ui::Gesture gesture) const;

    Host& host_;
    const ui::Badge& badge_;
    Device device_;
    const ui::Frame* frame_ = nullptr;
    Instant now_;
    bool focused_ = true;
    bool closing_ = false;
    bool tapped_ = false;
    bool has_paper_ = true;
    FixedVector<ScanCode, 96, "held keys"> held_;

    Screen* screen_ = nullptr;
    View* overlay_ = nullptr;
    int visits_ = 0;
    Text message_;
    bool message_shows_ = true;
    Alarm message_ends_;
    Alarm tick_;
    Instant tick_due_;
    bool has_ticked_ = false;
    GestureRecogniser gestures_;
    Tap last_tap_;
    Scroller scroller_;

    MenuView menu_{*this};
    QuestionDialog question_{*this};
    std::size_t overlay_size_ = 0;
    ui::Stage stage_;
};

/// The command among `commands` that has this shortcut, or null.
const Command* find_command(Commands commands, ui::Shortcut shortcut);

}  // namespace clamshell::app
