#pragma once

#include <optional>

#include "core/app/command.hpp"
#include "core/app/description.hpp"
#include "core/ui/frame.hpp"
#include "core/ui/gesture.hpp"
#include "platform/clock.hpp"

namespace clamshell::app {

class Application;

/// Whom some words or a button are for.
enum class Audience : std::uint8_t { all, keyboard, touch };

constexpr bool is_for(Audience audience, const Device& device) {
    return audience != (device.has_keys() ? Audience::touch : Audience::keyboard);
}

struct Action {
    const char* label = nullptr;
    const Command* command = nullptr;
    Audience audience = Audience::all;  ///< Enter takes it even where it does not show.
};

/// A view's command buttons, by role. The frame decides where each goes.
struct Actions {
    Action primary{};
    Action secondary{};
    Action tertiary{};
    Action cancel{};
    /// The one that Enter takes. If there is none, Enter is a key like any other.
    std::optional<ui::Role> default_role = ui::Role::primary;

    const Action& operator[](ui::Role role) const {
        return *std::array{&primary, &secondary, &tertiary, &cancel}[static_cast<int>(role)];
    }
};

/// For a dialog that has pages.
inline constexpr Actions paging_actions{.primary = {"Next", &commands::next},
                                        .secondary = {"Previous", &commands::previous},
                                        .cancel = {"Close", &commands::dismiss},
                                        .default_role = ui::Role::cancel};

/// A screen, a dialog or the menu. The one on top has the keyboard and the pen.
class View {
public:
    explicit View(Application& app) : app_(app) {}
    View(const View&) = delete;

    virtual const char* title() const = 0;
    /// Describes all of the view. The application paints what has changed.
    virtual void draw(ui::Scene& scene, const ui::Layout& layout) const = 0;

    virtual Actions actions() const = 0;
    /// The view's own commands. Their shortcuts, a screen's menu and a dialog's buttons follow from it.
    virtual Commands commands() const { return {}; }
    virtual Refusal refusal(const Command& /*command*/) const { return nullptr; }
    virtual void run(const Command& /*command*/) {}

    /// Takes the keys that the application has no use for.
    virtual void handle_key(Key /*key*/) {}
    /// While text is being typed, every held key repeats, and only letters with Ctrl are shortcuts.
    virtual bool typing() const { return false; }
    /// A hotspot that `draw` put in the scene has been tapped.
    virtual void handle_tap(int /*spot*/) {}
    /// It hears of a tap's grab before `handle_tap` does. A long press that it does not take is still a tap.
    virtual bool handle_gesture(const ui::Gesture& /*gesture*/) { return false; }

    /// Whether there is long work to do, and one slice of it.
    virtual bool busy() const { return false; }
    virtual void work() {}

    /// A dialog that says nothing here has all of its text read out.
    virtual void speak(Speech& /*speech*/) const {}
    /// For a screen reader. A hotspot with no name is not offered to it.
    virtual Text spot_name(int /*spot*/) const { return {}; }
    /// Its fields of the state line.
    virtual void describe(Description& /*out*/) const {}

protected:
    ~View() = default;

    Application& app() const { return app_; }
    /// For words that name keys, and for the cursor that keys move. A layout goes by the room instead.
    bool has_keys() const;
    /// A button for each of a dialog's commands, at the right of `area`. Gives the room that is left.
    Rect draw_buttons(ui::Scene& scene, Rect area) const;

private:
    Application& app_;
};

ui::ActionLooks looks_of(const View& view, const Device& device);

/// A view that fills the middle of the frame.
class Screen : public View {
public:
    using View::View;

    /// The program's name.
    const char* title() const override;
    Actions actions() const override { return {.cancel = {"Exit", &commands::exit}}; }
    virtual MenuBar menu() const { return {{{"File", commands()}}}; }
    /// What the frame shows around the screen, such as a score.
    virtual void indicate(ui::Indicators& /*indicators*/) const {}

    /// Called when the screen opens.
    virtual void enter() {}
    /// Called when the program closes, and when another comes to the front.
    virtual void save() {}

    /// Called before each key or tap, whoever it is for.
    virtual void before_input() {}
    /// A key has gone down or come up. Returns whether the screen needs drawing.
    virtual bool handle_key_change(ScanCode /*key*/, bool /*down*/) { return false; }

    /// The time from one `tick` to the next, however long each takes. It stands still while the screen is
    /// covered.
    virtual std::optional<Milliseconds> delay() const { return std::nullopt; }
    virtual void tick() {}

protected:
    ~Screen() = default;
};

}  // namespace clamshell::app
