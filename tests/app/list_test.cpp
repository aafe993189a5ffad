#include "tests/app/running.hpp"

namespace clamshell::test {
namespace {

class Lines final : public app::Screen {
public:
    using Screen::Screen;

    void handle_key(Key key) override { list.handle_key(key); }
    bool handle_gesture(const ui::Gesture& gesture) override {
        picks += list.handle_gesture(gesture) ? 1 : 0;
        return false;
    }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        list.draw(scene, layout.view, count, [](int index) { return Text("Line {}", {index}); });
    }

    ui::List list;
    int count = 100'000;
    int picks = 0;
};

TEST(List, KeepsItsChoiceInViewAsItMovesAndShrinks) {
    Running<Lines> lines;
    lines.press(Key::up);
    EXPECT_EQ(lines.screen().list.selected(), 0);
    lines.press(Key::page_down);
    EXPECT_FALSE(lines.shows("Line 0"));
    lines.press(Key::end);
    EXPECT_TRUE(lines.shows("Line 99999"));
    for (const int count : {3, 0}) {
        lines.screen().count = count;
        lines.press(Key::down);
        EXPECT_EQ(lines.screen().list.selected(), std::max(count - 1, 0));
        EXPECT_EQ(lines.shows("Line 0"), count > 0);
    }
}

TEST(List, ASecondTapPicksAndADragOnlyScrolls) {
    for (const sim::DeviceProfile& device : {psion, phone}) {
        Running<Lines> lines(device);
        const Point at = lines.find("Line 5").centre();
        lines.tap(at);
        EXPECT_EQ(lines.screen().list.selected(), 5);
        EXPECT_EQ(lines.screen().picks, 0);
        lines.tap(at);
        lines.pen(PointerAction::pen_down, at);
        lines.pen(PointerAction::drag, {at.x, at.y - 70});
        lines.pen(PointerAction::pen_up, {at.x, at.y - 70});
        EXPECT_EQ(lines.screen().picks, 1);
        EXPECT_FALSE(lines.shows("Line 1"));
    }
}

}  // namespace
}  // namespace clamshell::test
