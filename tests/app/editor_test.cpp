#include <random>

#include "tests/app/running.hpp"

namespace clamshell::test {
namespace {

using Outcome = ui::Editor::Outcome;

class Pad final : public app::Screen {
public:
    using Screen::Screen;

    bool typing() const override { return true; }
    void handle_key(Key key) override { outcome = editor.handle_key(key); }
    bool handle_gesture(const ui::Gesture& gesture) override { return editor.handle_gesture(gesture); }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        editor.draw(scene, layout.view.centred(size));
    }

    Size size{100, 50};
    ui::EditorFor<300> editor;
    Outcome outcome{};
};

TEST(Editor, EditsWholeCharacters) {
    Running<Pad> pad;
    pad.type(U"Café €5\n£");
    EXPECT_TRUE(pad.shows("Café €5"));
    pad.press(Key::backspace);
    pad.press(Key::up);
    pad.press(Key::end);
    pad.press(Key::left);
    pad.press(Key::left);
    pad.press(Key::forward_delete);
    pad.press(Key::left);
    pad.press(Key::backspace);
    EXPECT_EQ(pad.screen().editor.text(), "Caf 5\n");
}

TEST(Editor, WrapsAtSpacesScrollsToItsCursorAndTakesATap) {
    Running<Pad> pad;
    pad.type(U"first paragraph wraps here\n2\n3\nlast");
    EXPECT_FALSE(pad.shows("first paragraph"));
    pad.press(Key::page_up);
    pad.press(Key::page_up);
    EXPECT_FALSE(pad.shows("last"));
    EXPECT_TRUE(pad.shows("first paragraph"));
    pad.tap(pad.find("wraps here").corner());
    pad.type(U">");
    EXPECT_EQ(pad.screen().editor.text(), "first paragraph >wraps here\n2\n3\nlast");
}

TEST(Editor, SaysWhenItIsFullAndLosesNothing) {
    Running<Pad> pad;
    const std::string nearly_full(299, 'x');
    EXPECT_TRUE(pad.screen().editor.set_text(nearly_full));
    EXPECT_FALSE(pad.screen().editor.set_text(nearly_full + "é"));
    pad.type(U"é");
    EXPECT_EQ(pad.screen().outcome, Outcome::full);
    pad.type(U"e");
    EXPECT_EQ(pad.screen().editor.text(), "e" + nearly_full);
}

TEST(Editor, AgreesWithAStringAndAlwaysShowsItsCursor) {
    std::mt19937 random(5);
    for (const Size size : {Size{100, 50}, Size{100, 19}}) {
        Running<Pad> pad;
        pad.screen().size = size;
        const ui::Editor& editor = pad.screen().editor;
        const Rect area = pad.application->frame().view({640, 200}).centred(size);
        std::string model;
        for (int step = 0; step < 3000; ++step) {
            using enum Key;
            const std::array moves{left, right, up, down, home, end, page_up, page_down};
            const std::size_t cursor = editor.cursor();
            if (const auto choice = random() % 8; choice < 3 && model.size() < 290) {
                const std::size_t letter = random() % 4;
                pad.press(static_cast<Key>(U"Wi é"[letter]));
                model.insert(cursor, std::array{"W", "i", " ", "é"}[letter]);
            } else if (choice == 3) {
                pad.press(backspace);
                model.erase(editor.cursor(), cursor - editor.cursor());
            } else {
                pad.press(moves[random() % moves.size()]);
            }
            ASSERT_EQ(editor.text(), model);
            ASSERT_NE(model[editor.cursor()] & 0xC0, 0x80);
            ASSERT_EQ(std::ranges::count_if(pad.application->scene().shapes(),
                                            [&](const ui::Scene::Shape& shape) {
                                                return shape.area.width() == 1 && area.contains(shape.area) &&
                                                       shape.kind == ui::Scene::Kind::fill;
                                            }),
                      1)
                << step << ": " << model;
        }
    }
}

}  // namespace
}  // namespace clamshell::test
