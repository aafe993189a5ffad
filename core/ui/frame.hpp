#pragma once

#include <string_view>

#include "core/base/text.hpp"
#include "core/ui/scene.hpp"

// The Series 80 frame: indicators on the left, a title over the view, and command buttons on the right.
namespace clamshell::ui {

inline constexpr int button_count = 4;

struct FrameLayout {
    explicit FrameLayout(Size screen);

    Rect application;  ///< All but the buttons.
    Rect buttons;
    Rect side;
    Rect title;
    Rect view;
};

/// Leaves out a text that `message` would half cover.
void draw_title(Scene& scene, const FrameLayout& layout, std::string_view title, std::string_view detail,
                std::string_view message);

struct ButtonLook {
    const char* label = nullptr;
    bool available = true;
    bool is_default = false;
};

void draw_buttons(Scene& scene, const Rect& area, const std::array<ButtonLook, button_count>& buttons);

void draw_info_message(Scene& scene, const FrameLayout& layout, std::string_view message);

/// Puts a dialog against the buttons, over all that is in `scene`. Gives the room inside it.
Rect draw_dialog(Scene& scene, const FrameLayout& layout, std::string_view title, Size inside);

/// A bar that is `percent` full.
void draw_progress(Scene& scene, const Rect& area, int percent);

/// The strip on the left. Readouts go down from the top, and flags up from the bottom.
class SidePanel {
public:
    SidePanel(Scene& scene, const Rect& area);

    void readout(std::string_view label, std::string_view value, bool emphasised = false);
    void flag(std::string_view text);
    Rect take(int height) { return free_.cut_top(height); }

private:
    Scene& scene_;
    Rect free_;
    int readout_height_;
};

}  // namespace clamshell::ui
