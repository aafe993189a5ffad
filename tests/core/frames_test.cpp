#include <gtest/gtest.h>

#include "core/ui/paragraph.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::frames {
namespace {

const sim::DeviceProfile& device_named(std::string_view name) {
    return *std::find_if(sim::device_profiles.begin(), sim::device_profiles.end(),
                         [name](const sim::DeviceProfile& device) { return device.name == name; });
}

Event with_shift_and_ctrl(char letter) {
    return Event::press(strike(key_for(letter), Modifiers::shift | Modifiers::ctrl));
}

/// The texts in one font that are not backdrop, with a space after each.
std::string words_in(const test::Rig& rig, const ui::Font& font) {
    std::string words;
    for (const ui::Scene::Shape& shape : rig.app().scene().foreground()) {
        if (shape.kind == ui::Scene::Kind::text && &shape.font() == &font) {
            words.append(rig.app().scene().text_of(shape)).append(" ");
        }
    }
    return words;
}

TEST(Paragraph, BreaksAtTheLastSpaceThatFits) {
    const ui::Font& font = ui::fonts::body;
    const auto first_line = [](std::string_view text, int width) {
        return ui::take_line(text, ui::fonts::body, width);
    };
    EXPECT_EQ(first_line("one two three", font.width("one two")), "one two");
    EXPECT_EQ(first_line("one two three", font.width("one two") - 1), "one");
    EXPECT_EQ(first_line("one two", font.width("one two")), "one two");
    EXPECT_EQ(first_line("unbreakable word", 5), "unbreakable");
    EXPECT_EQ(first_line("4×5 cards", 5), "4×5");
    EXPECT_EQ(ui::paragraph_size("one two three", font, font.width("one two")),
              (Size{font.width("one two"), 2 * ui::line_pitch(font)}));
}

TEST(EitherFrame, FitsTheLongestMenuFormAndMessageOnTheSmallestScreen) {
    ui::Menu menu;
    menu.add_pane("Game");
    while (!menu.panes()[0].items.full()) {
        menu.add_item({0, "Copy ID or result", ui::Shortcut::with_shift_ctrl('W')});
    }
    ui::Form form;
    for (int line = 0; line < 8; ++line) {
        form.add_number("Jiggling pegs", line, 0, 9);
    }
    const Text longest("{}{}{}", {"Many Words Make A Message ", "That Is As Wide As Any Text May ",
                                  "Become Within The Whole Of This Program"});
    for (const FrameStyle style : {FrameStyle::series80, FrameStyle::eikon}) {
        const ui::Frame& frame = frame_for(style);
        const Device device{{480, 160}, PixelFormat::grey16, true, style};
        const ui::Badge badge{"Clamshell", ui::app_icon_small};
        const ui::Layout layout{frame, device, frame.view(device.screen), {}, {}, longest, longest, 0,
                                false, badge};
        const auto scene = std::make_unique<ui::Scene>();
        frame.draw_menu(*scene, layout, menu);
        const Size size = form.size(layout, layout.room().height - 16);
        Rect area = ui::draw_dialog(*scene, layout, "Form", {size.width, size.height + 16});
        area.cut_bottom(16);
        form.draw(*scene, layout, area);
        frame.draw_menu(*scene, layout, menu);
        frame.draw_foreground(*scene, layout);
        for (const ui::Scene::Shape& shape : scene->shapes()) {
            EXPECT_TRUE(layout.screen().contains(shape.scrolls ? shape.area.clipped_to(scene->window())
                                                               : shape.area) ||
                        is_scrolled_away(*scene, shape.area));
            if (shape.kind == ui::Scene::Kind::text) {
                EXPECT_LE(shape.font().width(scene->text_of(shape)), shape.area.width())
                    << scene->text_of(shape);
            }
        }
    }
}

TEST(EveryFrame, KeepsSixPanesOfLongLabelsOnTheSmallestScreen) {
    ui::Menu menu;
    for (const char* title : {"Documents", "Edit", "Formatting", "Insert", "Preferences", "Tools"}) {
        menu.add_pane(title);
        for (int item = 0; item < ui::Menu::most_items; ++item) {
            menu.add_item({item, "Save a copy under another name", ui::Shortcut::with_ctrl('W')});
        }
    }
    for (const FrameStyle style : {FrameStyle::series80, FrameStyle::eikon, FrameStyle::touch}) {
        const ui::Frame& frame = frame_for(style);
        const Size screen = style == FrameStyle::touch ? Size{212, 320} : Size{480, 160};
        const Device device{screen, PixelFormat::grey16, true, style};
        const ui::Badge badge{"Notes", ui::app_icon_small};
        const ui::Layout layout{frame, device, frame.view(screen), {}, {}, {}, {}, 0, false, badge};
        for (int pane = 0; pane < ui::Menu::most_panes; ++pane) {
            const auto scene = std::make_unique<ui::Scene>();
            menu.select(pane, 0);
            frame.draw_menu(*scene, layout, menu);
            EXPECT_GT(scene->hidden_height(), 0);
            EXPECT_FALSE(scene->area_of({ui::Target::Zone::view, ui::Menu::first_title_spot + 5}).empty());
            for (const ui::Scene::Shape& shape : scene->shapes()) {
                EXPECT_TRUE(shape.area.left >= 0 && shape.area.right <= screen.width);
                EXPECT_TRUE(shape.scrolls || layout.screen().contains(shape.area));
                if (shape.kind == ui::Scene::Kind::text) {
                    EXPECT_LE(shape.font().width(scene->text_of(shape)), shape.area.width());
                }
            }
        }
    }
}

TEST(EveryFrame, ScrollsALongDialogByKeysWheelPenAndBar) {
    for (const char* name : {"9210", "revo", "5mx"}) {
        test::Rig rig(device_named(name));
        rig.start(test::master_game);
        for (int turn = 0; turn < 10; ++turn) {
            rig.type("1111\n");
        }
        rig.type("r");
        const auto area_of = [&rig](ui::Target target) { return rig.app().scene().area_of(target); };
        const auto shows_turn = [&](int turn) {
            return !area_of({ui::Target::Zone::view, turn - 1}).empty();
        };
        const auto pull = [&rig](Point from, int by) {
            rig.send(Event::pen(PointerAction::pen_down, from));
            rig.send(Event::pen(PointerAction::drag, {from.x, from.y + by}));
            rig.send(Event::pen(PointerAction::pen_up, {from.x, from.y + by}));
        };
        rig.press(Key::down, 9);
        EXPECT_TRUE(shows_turn(10) && !shows_turn(1)) << name;
        const Point middle = rig.app().scene().window().centre();
        for (int notch = 0; notch < 4; ++notch) {
            rig.send(Event::pen(PointerAction::wheel_up, middle));
        }
        EXPECT_TRUE(shows_turn(1) && !shows_turn(10)) << name;
        pull({middle.x, rig.app().scene().window().bottom - 1}, -80);
        EXPECT_TRUE(shows_turn(10) && !shows_turn(1)) << name;
        EXPECT_NE(rig.state_line().find(R"("selected":10)"), std::string::npos) << name;
        pull(area_of({ui::Target::Zone::scroll, 1}).centre(), -60);
        EXPECT_TRUE(shows_turn(1) && !shows_turn(10)) << name;
        pull(area_of({ui::Target::Zone::scroll, 1}).centre(), 0);
        EXPECT_FALSE(shows_turn(1)) << name;
    }
}

class OnAPsion : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override { rig.start(); }

    test::Rig rig{device_named(GetParam())};
};

TEST_P(OnAPsion, ThePenReachesEveryActionAndTheMenu) {
    rig.tap("Set up");
    EXPECT_EQ(rig.dialog(), "Set up Master");
    rig.tap("Start");
    EXPECT_EQ(rig.screen(), "master");
    rig.tap("Clamshell");
    rig.tap("Tools");
    rig.tap("Settings");
    EXPECT_EQ(rig.dialog(), "Settings");
    rig.tap("Cancel");
    rig.tap("Home");
    EXPECT_EQ(rig.screen(), "home");
    rig.tap("Exit");
    EXPECT_FALSE(rig.running());
}

TEST_P(OnAPsion, AToolThatCannotActSaysWhy) {
    rig.type("m");
    rig.tap(rig.button("Guess"));
    EXPECT_NE(rig.message(), "");
}

TEST_P(OnAPsion, TheToolbarIsDeafBehindADialog) {
    rig.type("m");
    rig.ctrl('k');
    rig.tap({device_named(GetParam()).screen.width - 2, 70});
    EXPECT_EQ(rig.dialog(), "Settings");
    EXPECT_EQ(rig.message(), "");
}

TEST_P(OnAPsion, AnIdCanBeTappedIn) {
    rig.ctrl('d');
    for (const char* key : {"M", "C", "R", "9", "V", "Q", "Z", "Del", "5", "9", "4", "5", "Play"}) {
        rig.tap(key);
    }
    ASSERT_EQ(rig.screen(), "master");
    EXPECT_EQ(rig.master().id().text().view(), "MCR9V-Q5945");
}

TEST_P(OnAPsion, ATapDismissesTheNotice) {
    rig.disk.save = sim::Bytes{1, 2, 3};
    rig.start();
    ASSERT_NE(rig.notice(), "");
    rig.tap({device_named(GetParam()).screen.width - 20, 15});
    EXPECT_EQ(rig.notice(), "");
    EXPECT_EQ(rig.dialog(), "");
}

TEST_P(OnAPsion, ADialogsButtonsHaveTheKeysThatTheyShow) {
    rig.send(with_shift_and_ctrl('h'));
    EXPECT_EQ(rig.dialog(), "Master: rules");
    EXPECT_TRUE(rig.shows("Ctrl+P"));
    rig.ctrl('p');
    EXPECT_EQ(rig.dialog(), "About Clamshell");
    rig.press(Key::escape);
    rig.ctrl('p');
    EXPECT_EQ(rig.dialog(), "");
}

TEST_P(OnAPsion, ADialogsButtonKeepsTheKeyThatItHasInTheMenu) {
    rig.type("m1122\n");
    rig.ctrl('g');
    rig.type("\nr");
    ASSERT_EQ(rig.dialog(), "Review");
    EXPECT_TRUE(rig.shows("Ctrl+N"));
    rig.ctrl('w');
    EXPECT_EQ(rig.dialog(), "Review");
    rig.ctrl('n');
    EXPECT_EQ(rig.master().played(), 0);
    rig.ctrl('d');
    EXPECT_TRUE(rig.shows("Ctrl+R"));
}

TEST_P(OnAPsion, AboutReportsTheDeviceAtFirstSight) {
    rig.send(with_shift_and_ctrl('a'));
    rig.press(Key::tab);
    const auto& [width, height] = device_named(GetParam()).screen;
    EXPECT_TRUE(
        rig.shows(Text("{}×{}, {}, pen", {width, height, height == 480 ? "256 colours" : "16 greys"})));
    EXPECT_TRUE(rig.shows("Version"));
    EXPECT_TRUE(rig.shows("9"));
}

TEST_P(OnAPsion, EverySideIconAnswers) {
    rig.press(Key::sidebar_menu);
    EXPECT_EQ(rig.dialog(), "Menu");
    rig.press(Key::sidebar_menu);
    rig.press(Key::sidebar_clipboard);
    EXPECT_NE(rig.speech().find("Ctrl+C"), std::string::npos) << rig.speech();
    rig.ctrl('k');
    for (const Key icon : {Key::sidebar_menu, Key::sidebar_clipboard, Key::sidebar_infrared,
                           Key::sidebar_zoom_in, Key::sidebar_zoom_out}) {
        rig.press(icon);
        EXPECT_NE(rig.message(), "");
        EXPECT_EQ(rig.dialog(), "Settings");
    }
}

TEST_P(OnAPsion, NothingWakesTheProgramWhenItIsIdle) {
    rig.type("m1");
    rig.wait(60'000);
    EXPECT_EQ(rig.time_until_due(), std::nullopt);
}

TEST_P(OnAPsion, TheStateLineIsACommunicators) {
    test::Rig communicator;
    communicator.start();
    for (const Key key : {key_for('m'), Key::button3, Key::down, Key::button2, Key::button4, Key::button1}) {
        rig.press(key);
        communicator.press(key);
        EXPECT_EQ(rig.state_line(), communicator.state_line());
    }
}

INSTANTIATE_TEST_SUITE_P(Each, OnAPsion, testing::Values("5mx", "revo", "series7"),
                         [](const testing::TestParamInfo<const char*>& device) { return device.param; });

TEST(Help, OnANarrowScreenRunsItsSentencesOnAndScrollsToTheLastWord) {
    test::Rig rig(device_named("revo"));
    rig.start(test::master_game);
    rig.press(Key::help);
    rig.press(Key::right);
    const std::string title(rig.dialog());
    const std::string_view page = master::MasterScreen::facts.help[1].lines;
    const std::string ending = std::string(page.substr(page.size() - 7, 6)) + " ";
    const std::string top = words_in(rig, ui::fonts::body);
    EXPECT_FALSE(top.ends_with(ending));
    EXPECT_EQ(top.find('\n'), std::string::npos);

    std::string last;
    for (int screenful = 0; screenful < 5 && rig.dialog() == title; ++screenful) {
        last = words_in(rig, ui::fonts::body);
        rig.tap("Next");
    }
    EXPECT_TRUE(last.ends_with(ending)) << last;
    EXPECT_NE(rig.dialog(), title);
}

}  // namespace
}  // namespace clamshell::frames
