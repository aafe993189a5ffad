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

/// How large things must be in a frame. The defaults suit keys and a pen.
struct Sizes {
    int target = 0;   ///< The least side of anything that is tapped.
    int row = 22;     ///< The height of a line in a list.
    int button = 16;  ///< That of a button inside a dialog.
    int key = 20;     ///< That of a key on the screen.
    int gap = 3;      ///< The margin around a tile.
};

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
    const char* brief = nullptr;  ///< Stands in for the detail in a short title bar.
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
    const char* guide;         ///< The first lines of the help, where ^ stands for Ctrl.
    bool joins_panes = false;  ///< A menu is one pane, if it can be.

    constexpr Shortcut shown(Shortcut shortcut) const {
        return shortcut == help_shortcut ? help : shortcut == about_shortcut ? about : shortcut;
    }
};

class Frame;

/// All that is settled before anything is drawn.
struct Layout {
    const Frame& frame;
    Device device;
    Rect view;
    ActionLooks actions;         ///< Those of the view on top.
    ActionLooks screen_actions;  ///< The same, unless something lies over the screen.
    std::string_view notice;     ///< Stays until it is tapped, or Esc is pressed.
    std::string_view message;    ///< Passes.
    int scroll = 0;              ///< How far the dialog has been scrolled.
    bool covered = false;        ///< By a dialog or the menu.
    const Badge& badge = program_badge;
    Rect inset{};  ///< Where the screen may draw the small picture of its `Indicators`. It may be empty.

    Rect screen() const { return Rect::at({}, device.screen); }
    Sizes sizes() const;
    /// The most that a dialog can show at once.
    Size room() const;
};

/// A frame has no state. Its parts are drawn in this order: surround, view, dialog or menu, foreground.
class Frame {
public:
    virtual Rect view(Size screen) const = 0;
    virtual Sizes sizes() const { return {}; }
    virtual Size dialog_room(Size screen) const = 0;

    /// Gives the place for the inset, which is empty if there is none.
    virtual Rect draw_surround(Scene& scene, const Layout& layout, const Indicators& indicators) const = 0;
    /// Goes over all that is in `scene`. Gives the room inside, which is at most `dialog_room`. It may be
    /// wider than was asked.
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

inline Sizes Layout::sizes() const {
    return frame.sizes();
}

inline Size Layout::room() const {
    return frame.dialog_room(device.screen);
}

/// Gives a place of that height. If `window` is lower, all that follows scrolls in it, beside a bar.
Rect scroll_within(Scene& scene, const Layout& layout, const Rect& window, int height);

/// Gives the room inside. It has the height that is asked for, and scrolls if the screen has not.
inline Rect draw_dialog(Scene& scene, const Layout& layout, std::string_view title, Size inside) {
    return scroll_within(scene, layout, layout.frame.draw_dialog(scene, layout, title, inside),
                         inside.height);
}

/// A long list saves time by leaving out such rows.
inline bool is_scrolled_away(const Scene& scene, const Rect& area) {
    return scene.hidden_height() > 0 && !area.overlaps(scene.window());
}

/// A bar that is `percent` full.
inline void draw_progress(Scene& scene, const Rect& area, int percent) {
    scene.box(area, theme::paper, theme::main);
    Rect bar = area.inset(2, 2);
    scene.fill(bar.cut_left(bar.width() * percent / 100), theme::main);
}

}  // namespace clamshell::ui
