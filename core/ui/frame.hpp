#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/base/text.hpp"
#include "core/ui/menu.hpp"
#include "core/ui/scene.hpp"
#include "platform/device.hpp"

// The seam between the views and the look of a machine. A view says what it has to show, and the frame
// says where it goes.
namespace clamshell::ui {

/// The least side of anything that a finger must hit. A host shows it as 44 CSS pixels or more.
inline constexpr int finger_size = 30;

/// What an action is to its view. The four button keys press them in this order, in any frame.
enum class Role : std::uint8_t { primary, secondary, tertiary, cancel };
inline constexpr int role_count = 4;

struct ActionLook {
    const char* label = nullptr;  ///< Null where the view has no action in that role.
    bool available = true;
    bool is_default = false;
    Symbol symbol{};
    Shortcut shortcut{};  ///< Its command's, in the menu.
};

/// By role, which is also the index of each one's hotspot.
using ActionLooks = std::array<ActionLook, role_count>;

/// What a screen shows around its view.
struct Indicators {
    struct Readout {
        const char* label = "";
        Text value;
        bool emphasised = false;
    };

    const char* title = "";
    Text detail;
    FixedVector<Readout, 4> readouts;
    FixedVector<const char*, 4> flags;
    int inset_height = 0;  ///< Of a small picture that the screen will draw itself, if there is room.
    int inset_width = 69;  ///< The least that will do.
};

/// One line of a form: a label, and a value between two arrows.
struct FieldLook {
    const char* label;
    std::string_view value;
    bool focused;
    Rect label_area;
    Rect less_area;
    Rect more_area;
    Rect value_area;  ///< Empty if the frame is to draw only the label.

    bool cramped() const { return label_area.height() < 16; }
    const Font& font() const { return cramped() ? fonts::body : fonts::bold; }
    /// Where text goes, so that its descenders stay inside `area`.
    Rect line(const Rect& area) const { return area.moved(0, cramped() ? -1 : 0); }
};

// A command that has one of these takes the frame's own keys.
inline constexpr Shortcut help_shortcut = Shortcut::plain('?');
inline constexpr Shortcut about_shortcut = Shortcut::with_shift_ctrl('A');

/// Where the programs of one machine differ from another's in their keys.
struct Habits {
    Shortcut help;
    Shortcut about;
    const char* guide;  ///< The first lines of the help.

    constexpr Shortcut shown(Shortcut shortcut) const {
        return shortcut == help_shortcut ? help : shortcut == about_shortcut ? about : shortcut;
    }
};

class Frame;

/// All that is settled before anything is drawn.
struct Layout {
    const Frame& frame;
    const Badge& badge;
    Device device;
    Rect view;
    ActionLooks actions;         ///< Those of the view on top.
    ActionLooks screen_actions;  ///< The same, unless something lies over the screen.
    std::string_view notice;     ///< Stays until it is tapped, or Esc is pressed.
    std::string_view message;    ///< Passes.
    int scroll = 0;              ///< How far the dialog has been scrolled, in a frame that scrolls.
    Rect inset{};  ///< Where the screen may draw the small picture of its `Indicators`. It may be empty.

    Rect screen() const { return Rect::at({}, device.screen); }
};

/// A frame has no state. Its parts are drawn in this order: surround, view, dialog or menu, foreground.
class Frame {
public:
    virtual Rect view(Size screen) const = 0;
    /// The most that a dialog can hold.
    virtual Size dialog_room(Size screen) const = 0;

    /// Gives the place for the inset, which is empty if there is none.
    virtual Rect draw_surround(Scene& scene, const Layout& layout, const Indicators& indicators) const = 0;
    /// Goes over all that is in `scene`. Gives the room inside.
    virtual Rect draw_dialog(Scene& scene, const Layout& layout, std::string_view title,
                             Size inside) const = 0;
    virtual void draw_field(Scene& scene, const FieldLook& field) const = 0;
    virtual void draw_menu(Scene& scene, const Layout& layout, const Menu& menu) const = 0;
    /// The notice, the message, and whatever else no dialog covers.
    virtual void draw_foreground(Scene& scene, const Layout& layout) const = 0;

    virtual Habits habits() const = 0;
    /// The button of a dialog that a letter with Ctrl presses, if the frame gives them letters.
    virtual std::optional<Role> dialog_action_for(Shortcut /*shortcut*/,
                                                  const ActionLooks& /*actions*/) const {
        return std::nullopt;
    }

protected:
    ~Frame() = default;
};

/// Gives the room inside, which is less than `inside` if the screen is too small for that. The touch frame
/// gives its whole width, and scrolls to give the whole height.
inline Rect draw_dialog(Scene& scene, const Layout& layout, std::string_view title, Size inside) {
    const Size room = layout.device.touch() ? inside : layout.frame.dialog_room(layout.device.screen);
    return layout.frame.draw_dialog(
        scene, layout, title, {std::min(inside.width, room.width), std::min(inside.height, room.height)});
}

/// A bar that is `percent` full.
inline void draw_progress(Scene& scene, const Rect& area, int percent) {
    scene.box(area, theme::paper, theme::main);
    Rect bar = area.inset(2, 2);
    scene.fill(bar.cut_left(bar.width() * percent / 100), theme::main);
}

}  // namespace clamshell::ui
