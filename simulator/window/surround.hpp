#pragma once

#include <string_view>
#include <vector>

#include "platform/keys.hpp"
#include "platform/surface.hpp"

namespace clamshell::sim {

/// The drawing of an open clamshell around the screen, in the device's own pixels.
class Surround {
public:
    struct Button {
        Rect area;
        Key key;
        std::string_view name;         ///< Empty for an arrow or a command button.
        std::string_view desktop_key;  ///< Empty where the desktop's key has the same name.
    };

    static constexpr Colour backdrop{0x234};

    /// A bare surround is no larger than the screen, and has nothing to draw.
    Surround(Size screen, bool bare);

    Size size() const { return size_; }
    const Rect& screen() const { return screen_; }
    const Rect& legend() const { return legend_; }
    const std::vector<Button>& buttons() const { return buttons_; }
    const Button* button_at(Point point) const;

    void draw(const Surface& surface) const;
    static void draw_button(const Surface& surface, const Button& button, bool pressed);
    /// The legend names the window's own keys, unless there is a `notice` to show.
    void draw_legend(const Surface& surface, std::string_view notice) const;

private:
    void lay_out_deck();

    Size size_;
    Rect screen_;
    Rect lid_;
    Rect base_;
    Rect legend_;
    std::vector<Button> buttons_;
};

}  // namespace clamshell::sim
