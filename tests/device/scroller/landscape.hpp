#pragma once

#include "core/ui/scene.hpp"

namespace clamshell::test {

/// A background that scrolls without end, under 20 sprites.
class Landscape {
public:
    Landscape() {
        ui::Canvas& canvas = ground_.canvas();
        for (int x = 0; x < ground_.size().width; ++x) {
            for (int y = 150 + (x & 31); y < ground_.size().height; ++y) {
                ground_.set({x, y}, static_cast<Colour>(0x280 + ((x ^ y) & 0x37)));
            }
        }
        canvas.ball({300, 10, 360, 70}, Colour{0xFD2}, sky);
        canvas.text({20, 30}, "Café £5", ui::fonts::bold, ui::theme::ink);
    }

    void scroll() { ++distance_; }
    /// Draws on the background, where it is in view.
    void mark() {
        ground_.canvas().box(Rect::at({distance_ + 101, 71}, {13, 9}), Colour{0xE22}, ui::theme::ink);
    }

    void describe(ui::Scene& scene, Size screen) const {
        // As a frame would.
        scene.fill(Rect::at({}, screen), ui::theme::paper);
        scene.bitmap(Rect::at({}, screen), ground_, {distance_, 0});
        for (int index = 0; index < 20; ++index) {
            scene.sprite({index * 31 + distance_, index * 9}, ui::card_pictures[index]);
        }
    }

private:
    static constexpr Colour sky{0x9DF};

    ui::Bitmap<640, 200> ground_{sky};
    int distance_ = 0;
};

}  // namespace clamshell::test
