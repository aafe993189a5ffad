// Every screen, menu and dialog, at sizes on both sides of each step in the frames' layouts. The rig itself
// finds clipped text, anything that leaves the screen, and anything that is left out for lack of room.

#include <gtest/gtest.h>

#include <set>

#include "tests/support/app/fit.hpp"
#include "tests/support/app/fullest_state.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

constexpr std::array<sim::DeviceProfile, 25> spread_of_devices{{
    {{{640, 240}, PixelFormat::rgb444}, "series80"},
    {{{640, 200}, PixelFormat::rgb565}, "communicator"},
    {{{480, 160}, PixelFormat::grey16, true}, "series80_least"},
    {{{600, 200}, PixelFormat::colour256, true}, "series80_least_with_side"},
    {{{640, 160}, PixelFormat::rgb444}, "series80_low"},
    {{{598, 480}, PixelFormat::rgb565}, "series80_tall"},
    {{{480, 160}, PixelFormat::grey16, true, FrameStyle::eikon}, "revo"},
    {{{640, 240}, PixelFormat::grey16, true, FrameStyle::eikon}, "5mx"},
    {{{640, 480}, PixelFormat::colour256, true, FrameStyle::eikon}, "series7"},
    {{{600, 200}, PixelFormat::rgb565, false, FrameStyle::eikon}, "eikon_least_with_four"},
    {{{638, 199}, PixelFormat::rgb444, true, FrameStyle::eikon}, "eikon_low"},
    {{{482, 441}, PixelFormat::rgb444, true, FrameStyle::eikon}, "eikon_narrow"},
    {{{212, 320}, PixelFormat::rgb444, true, FrameStyle::touch}, "touch_least"},
    {{{320, 212}, PixelFormat::rgb444, true, FrameStyle::touch}, "touch_least_sideways"},
    {{{234, 450}, PixelFormat::rgb444, true, FrameStyle::touch}, "phone"},
    {{{506, 234}, PixelFormat::rgb444, true, FrameStyle::touch}, "phone_sideways"},
    {{{384, 512}, PixelFormat::rgb444, true, FrameStyle::touch}, "tablet"},
    // What the page makes of phones' windows, at pixel ratios of 2 and 3.
    {{{240, 373}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_360x560_at_2"},
    {{{216, 336}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_360x560_at_3"},
    {{{224, 320}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_320x454"},
    {{{562, 226}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_844x340_at_2"},
    {{{526, 212}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_844x340_at_3"},
    {{{556, 212}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_800x304"},
    {{{444, 220}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_667x331_at_2"},
    {{{426, 212}, PixelFormat::rgb444, true, FrameStyle::touch}, "window_667x331_at_3"},
}};

class EveryView : public testing::TestWithParam<int> {
protected:
    void TearDown() override {
        for (const std::string& fault : faults_) {
            ADD_FAILURE() << fault;
        }
    }

    /// Goes on after a fault, so that one run names them all.
    template <class Step>
    void look_after(Step step) {
        std::vector<std::string> found;
        try {
            step();
        } catch (const std::logic_error& error) {
            found.emplace_back(error.what());
        }
        const std::vector<std::string> misfits = test::misfits(rig.app(), device);
        found.insert(found.end(), misfits.begin(),
                     misfits.begin() + std::min<std::ptrdiff_t>(std::ssize(misfits), 2));
        for (const std::string& fault : found) {
            faults_.insert(std::string(rig.screen()) + ", " + std::string(rig.dialog()) + ": " + fault);
        }
        seen.emplace(rig.dialog());
    }

    template <class Start = Launch>
    void start(const Start& launch) {
        rig.disk = {};
        look_after([&] { rig.start(launch); });
    }
    void press(Key key, int times = 1) {
        for (int time = 0; time < times; ++time) {
            look_after([&] { rig.press(key); });
        }
    }
    void type(std::string_view text) {
        for (const char& letter : text) {
            look_after([&] { rig.type({&letter, 1}); });
        }
    }
    void ctrl(char letter) {
        look_after([&] { rig.ctrl(letter); });
    }
    void close_dialogs() {
        for (int depth = 0; depth < 3 && !rig.dialog().empty(); ++depth) {
            press(Key::escape);
        }
    }

    /// Each line of a form, through its first few values.
    void walk_form(char shortcut) {
        ctrl(shortcut);
        for (int field = 0; field < 7; ++field) {
            press(Key::right, 3);
            press(Key::down);
        }
        close_dialogs();
    }

    /// The menu, and any dialog that one of the screen's own letters opens.
    void look_around() {
        press(Key::menu);
        press(Key::right, 2);
        close_dialogs();
        for (const char letter : {'l', 'r', 's'}) {
            press(key_for(letter));
            if (!rig.dialog().empty()) {
                press(Key::down, 2);
                press(Key::right);
                close_dialogs();
            }
        }
    }

    const sim::DeviceProfile device = spread_of_devices.at(GetParam());
    test::Rig rig{device};
    std::set<std::string> seen;

private:
    std::set<std::string> faults_;
};

TEST_P(EveryView, OfTheShellFits) {
    start({});
    const Commands tiles = rig.app().screen().commands();
    for (const Command* tile : std::vector(tiles.begin(), tiles.end())) {
        ctrl('w');
        press(tile->shortcut.key);
        look_around();
    }
    for (const char game : {'m', 'p', 'y', 'b', 'e'}) {
        ctrl('w');
        press(key_for(game));
        walk_form('b');
    }
    walk_form('k');

    ctrl('w');
    look_around();
    press(Key::help);
    for (int screenful = 0; screenful < 200 && rig.dialog() != "About Clamshell"; ++screenful) {
        press(Key::down);
    }
    EXPECT_EQ(rig.dialog(), "About Clamshell");
    close_dialogs();

    type("m1122\n");
    ctrl('n');
    close_dialogs();
    ctrl('d');
    type("WWWWWWWWWWW");
    EXPECT_EQ(rig.message(), "A game ID has ten characters");
    press(Key::enter);
    for (const char* dialog : {"Menu", "Settings", "Set up Pairs", "Start a new game?", "Game ID"}) {
        EXPECT_TRUE(seen.contains(dialog)) << dialog;
    }
}

TEST_P(EveryView, FitsWithTheLargestNumbers) {
    look_after([&] { test::fill_to_the_brim(rig); });
    look_after([&] { rig.restart(); });
    ASSERT_EQ(rig.notice(), "");
    ctrl('w');
    ctrl('s');
    press(Key::up);
    press(Key::right, 12);
    EXPECT_EQ(rig.dialog(), "Statistics");
}

TEST_P(EveryView, FitsUnderANoticeAndAMessage) {
    rig.disk.save = sim::Bytes{1, 2, 3};
    look_after([&] { rig.start(test::master_game); });
    EXPECT_NE(rig.notice(), "");
    ctrl('d');
    type("MCR9VQ5946\n");
    EXPECT_NE(rig.message(), "");
}

TEST_P(EveryView, OfMasterFitsOnEveryBoard) {
    // The two Communicators and the windows get every board, and the rest the extremes and the middle.
    const int stride = GetParam() < 2 || std::string_view(device.name).starts_with("window") ? 1 : 2;
    for (int pegs = master::min_pegs; pegs <= master::max_pegs; pegs += stride) {
        for (int turns = master::min_turns; turns <= master::max_turns; turns += stride * stride) {
            // Ten colours make the widest palette, and the longest counts.
            const int colours = turns % 4 == 0 ? master::max_colours : turns % 4 + 1;
            start(test::master_on(master::Setup{{pegs, colours, true}, turns}));
            type(std::string(pegs, rig.master().secret()[0] == 1 ? '2' : '1') + "\n");
            ctrl('g');
            type("y");
            EXPECT_TRUE(rig.shows("YOU GAVE UP"));
        }
    }
}

TEST_P(EveryView, OfAFullBoardFitsWithItsReplies) {
    for (int pegs = 4; pegs <= master::max_pegs; ++pegs) {
        start(test::master_on(master::Setup{{pegs, 8, true}, master::max_turns}));
        const std::string wrong = std::string(pegs, rig.master().secret()[0] == 1 ? '2' : '1') + "\n";
        for (int turn = 0; turn < master::max_turns; ++turn) {
            look_after([&] { rig.type(wrong); });
        }
        EXPECT_TRUE(rig.shows("OUT OF TURNS"));
    }
}

TEST_P(EveryView, OfAFriendsCodeFitsAndTeachesOnlyANewcomer) {
    start({});
    ctrl('d');
    type(std::string(master::id_carrying(master::Code(0x123400), {}).text().view()) + "\n");
    EXPECT_TRUE(rig.shows("Friend's code"));
    EXPECT_TRUE(rig.shows("Reply"));
    type("1122\n");
    EXPECT_FALSE(rig.shows("Reply"));
    type("h");
    look_after([&] { rig.type("1234\n"); });
    EXPECT_EQ(rig.master().status(), Status::won);
    ctrl('n');
    EXPECT_EQ(rig.master().played(), 0);
    EXPECT_FALSE(rig.shows("Reply"));
}

TEST_P(EveryView, AboutAGameOfMasterFits) {
    const master::Setup longest{{4, 6, true}, master::max_turns};
    start(test::master_on(longest));
    const std::string wrong = rig.master().secret()[0] == 1 ? "2345\n" : "1345\n";
    type(wrong + "h");
    look_around();
    type("\n");
    for (int turn = 0; turn < longest.turns && rig.master().progress() != Progress::over; ++turn) {
        look_after([&] { rig.type(wrong); });
    }
    look_around();
    ctrl('s');
    type("l");
    close_dialogs();
    ctrl('s');
    type("r");
    EXPECT_NE(rig.dialog(), "Statistics");

    // No code gives these replies.
    start(test::codemaker_on(longest));
    type("30\n00\n00\n");
    look_around();
}

TEST_P(EveryView, OfTheHelperFitsOnTheLargestAndSmallestBoards) {
    for (const master::Setup setup :
         {master::Setup{{6, 10, true}, 12}, {{5, 10, true}, 4}, {{4, 6, true}, 10}, {{2, 2, true}, 12}}) {
        const std::string ones(setup.space.pegs, '1');
        start({test::helper_game.game, master::number_of(setup)});
        look_around();
        type(ones);
        EXPECT_TRUE(rig.shows("Wrong place") || rig.shows("place"));
        type("10\n");
        type(ones + "00\n");
        look_around();
        type("s");
        type(std::string(setup.space.pegs, '2') + "\n\n");
        type(ones + "00");
        for (int turn = 2; turn < setup.turns; ++turn) {
            look_after([&] { rig.type("\n" + ones + "00"); });
        }
        EXPECT_TRUE(rig.shows("OUT OF TURNS"));
        look_around();
    }
}

TEST_P(EveryView, OfPairsFitsOnEveryBoard) {
    const int stride = GetParam() < 2 ? 1 : 5;
    for (int rows = pairs::min_side; rows <= pairs::max_rows; rows += stride) {
        const int step = rows % 2 == 1 ? 2 * stride : (GetParam() < 2 ? 1 : 11);
        for (int cols = pairs::min_side; cols <= pairs::max_cols; cols += step) {
            start(test::pairs_on({{rows, cols}, pairs::Opponent::forgetful, true}, Seed{}));
            ctrl('k');
            look_after([&] { rig.type("\t  \n"); });
            EXPECT_EQ(rig.game("pairs").settings[pairs::faces_setting],
                      static_cast<int>(pairs::Faces::pictures));
        }
    }
}

TEST_P(EveryView, OfDeduceAndTheCalendarFits) {
    for (int day = 0; day < 14; ++day) {
        rig.date.days = day;
        look_after([&] { rig.start({.game = test::deduce_game.game, .daily = true}); });
        type("x1" + (day % 2 == 0 ? "11111\n" : test::typed(rig.deduce().secret(), rig.deduce().row.pegs())));
        EXPECT_EQ(rig.deduce().progress(), Progress::over);
    }
    ctrl('l');
    press(Key::page_up, 5);
    EXPECT_EQ(rig.dialog(), "Calendar");
}

TEST_P(EveryView, OfAChildsWinFits) {
    start(test::pairs_on({{4, 4}}, Seed{}));
    const std::vector<pairs::Face> deck = test::deck_of({4, 4}, Seed{});
    for (int card = 0; card < 16; ++card) {
        look_after([&] { rig.tap(rig.spot(test::cell_of(deck, card / 2, card % 2))); });
    }
    EXPECT_EQ(rig.pairs().status(), Status::won);
}

TEST_P(EveryView, AtTheEndOfPairsFits) {
    for (const auto opponent : {pairs::Opponent{}, pairs::Opponent::forgetful}) {
        start(test::pairs_on({{2, 2}, opponent}, Seed{}));
        for (int round = 0; round < 2; ++round) {
            for (const char* move :
                 {"1,1 1,2\n", "1,1 2,1\n", "1,1 2,2\n", "1,2 2,1\n", "1,2 2,2\n", "2,1 2,2\n"}) {
                if (rig.pairs().progress() != Progress::over) {
                    look_after([&] { rig.type(move); });
                    look_after([&] { rig.wait(10'000); });
                }
            }
        }
        EXPECT_EQ(rig.pairs().progress(), Progress::over);
        look_around();
    }
}

INSTANTIATE_TEST_SUITE_P(Screens, EveryView, testing::Range(0, static_cast<int>(spread_of_devices.size())),
                         [](const testing::TestParamInfo<int>& device) {
                             return std::string(spread_of_devices.at(device.param).name);
                         });

}  // namespace
}  // namespace clamshell::shell
