#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/shell/deal.hpp"
#include "core/shell/sounds.hpp"
#include "core/ui/frame.hpp"
#include "platform/clock.hpp"
#include "platform/date.hpp"
#include "platform/event.hpp"

namespace clamshell::shell {

class Dealer;
class Game;
class View;

inline constexpr int motion_frames = 4;

/// Asked before something that cannot be taken back.
struct Question {
    const char* title = "";
    Text text;
    const Command* on_yes = nullptr;
};

/// What a view may ask of the program around it.
class Shell {
public:
    virtual const Device& device() const = 0;
    virtual const ui::Frame& frame() const = 0;
    virtual std::span<Game* const> games() const = 0;
    virtual Catalogue catalogue() const = 0;
    Game& game_of(const GameInfo* info) const {
        return *games()[std::find(catalogue().begin(), catalogue().end(), info) - catalogue().begin()];
    }
    virtual Dealer& dealer() = 0;
    virtual Date today() const = 0;
    virtual bool is_childs_game() const = 0;
    /// Whether the last input was a tap, which may have been a slip.
    virtual bool tapped() const = 0;

    /// Shows an info message.
    virtual void say(const Text& message) = 0;
    /// Why one of the commands that work everywhere cannot be carried out now, or null.
    virtual const char* refusal(const Command& command) const = 0;
    /// Carries out a command, or says why not.
    virtual void run(const Command& command) = 0;
    /// Shows a dialog over the screen, until `commands::dismiss`.
    virtual void open(View& dialog) = 0;
    virtual void ask(const Question& question) = 0;
    /// Tells the player of a part of the save that the rules refuse, and keeps the file that holds it.
    virtual void report_loss(const Text& what) = 0;

    /// Plays it once the picture has been drawn, if the player wants sound. A win sounds by itself.
    virtual void sound(std::span<const Tone> tones) = 0;
    /// Starts a run of `motion_frames` frames, unless the player wants none. Any input ends it.
    virtual void start_motion() = 0;
    /// From 1 while there is motion, and 0 at rest.
    virtual int motion_frame() const = 0;

protected:
    ~Shell() = default;
};

struct Action {
    const char* label = nullptr;
    const Command* command = nullptr;
    Audience audience = Audience::all;  ///< Enter takes it even where it does not show.
};

/// What a view offers, by role. The frame decides where each goes.
struct Actions {
    Action primary{};
    Action secondary{};
    Action tertiary{};
    Action cancel{};
    ui::Role default_role = ui::Role::primary;  ///< The one that Enter takes.

    const Action& operator[](ui::Role role) const {
        return *std::array{&primary, &secondary, &tertiary, &cancel}[static_cast<int>(role)];
    }
};

/// For a dialog that has pages.
inline constexpr Actions paging_actions{.primary = {"Next", &commands::next},
                                        .secondary = {"Previous", &commands::previous},
                                        .cancel = {"Close", &commands::dismiss},
                                        .default_role = ui::Role::cancel};

/// Why a command cannot be carried out now, or null if it can.
using Refusal = const char*;

/// A screen, a dialog or the menu. The one on top has the keyboard and the pen.
class View {
public:
    explicit View(Shell& shell) : shell_(shell) {}
    View(const View&) = delete;

    virtual Actions actions() const = 0;
    /// The view's own commands. Their shortcuts, a screen's menu pane and a dialog's buttons follow from it.
    virtual Commands commands() const { return {}; }
    virtual Refusal refusal(const Command& /*command*/) const { return nullptr; }
    virtual void run(const Command& /*command*/) {}

    /// Takes the keys that the shell has no use for.
    virtual void handle_key(Key /*key*/) {}
    /// The pen has come down on a hotspot that `draw` put in the scene.
    virtual void handle_tap(int /*spot*/) {}
    /// All that a pen or mouse does, on a hotspot or off. It hears of a tap before `handle_tap` does.
    /// A finger's drag starts with `touch_down`, and is no tap.
    virtual void handle_pointer(PointerAction /*action*/, Point /*position*/, std::optional<int> /*spot*/) {}

    /// Whether `handle_pointer` has a use for a long press there. Elsewhere a slow tap is still a tap.
    virtual bool takes_long_press(int /*spot*/) const { return false; }

    /// Whether there is long work to do, and one slice of it.
    virtual bool busy() const { return false; }
    virtual void work() {}

    virtual const char* title() const = 0;
    virtual void draw(ui::Scene& scene, const ui::Layout& layout) const = 0;

    /// A dialog that says nothing here has all of its text read out.
    virtual void speak(Speech& /*speech*/) const {}
    /// For a screen reader. A hotspot with no name is not offered to it.
    virtual Text spot_name(int /*spot*/) const { return {}; }
    /// Its fields of the state line. A screen's go in its own object, and a dialog's at the top level.
    virtual void describe(Description& /*out*/) const {}
    /// The deal that Ctrl+C, "New game" and the like are about. Null leaves that to the screen beneath.
    virtual const Deal* deal_in_view() const { return nullptr; }

protected:
    ~View() = default;

    Shell& shell() const { return shell_; }
    bool touch() const { return shell_.device().touch(); }
    /// A button for each of a dialog's commands, at the right of `area`. Gives the room that is left.
    Rect draw_buttons(ui::Scene& scene, Rect area) const;

private:
    Shell& shell_;
};

ui::ActionLooks looks_of(const View& view, const Device& device);

/// A view that fills the middle of the frame.
class Screen : public View {
public:
    using View::View;

    /// Called when the screen opens or its game is replaced. All that it shows must follow from what is
    /// saved, so that a resumed game looks the same on every target.
    virtual void enter() {}

    /// Whether the last tap showed something that the second half of a double tap would hide.
    virtual bool has_news() const { return false; }
    /// Called before each key or tap, whoever it is for.
    virtual void before_input() {}

    /// How long until the screen moves by itself. That time stands still while the screen is covered.
    virtual std::optional<Milliseconds> delay() const { return std::nullopt; }
    virtual void tick() {}

    /// Whether each of its commands is a tile of its own.
    virtual bool has_tiles() const { return false; }
    virtual void indicate(ui::Indicators& indicators) const = 0;
    virtual void draw_inset(ui::Scene& /*scene*/, const Rect& /*area*/) const {}

protected:
    ~Screen() = default;
};

}  // namespace clamshell::shell
