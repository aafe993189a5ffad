// The whole life of one save: hundreds of short runs, each of which opens what the one before it wrote.

#include <gtest/gtest.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::save::life {
namespace {

class SaveLife : public testing::TestWithParam<std::uint32_t> {
protected:
    bool one_in(int chances) { return random.below(chances) == 0; }

    /// Small boards and few seeds, so that games end and IDs come round again.
    test::Start any_launch() {
        const int pegs = 2 + random.below(3);
        const master::Setup board{{pegs, pegs + random.below(3), !one_in(3)}, 4 + random.below(3)};
        const pairs::Setup table{
            {2, 2 + random.below(2)},
            one_in(3) ? pairs::Opponent::person : static_cast<pairs::Opponent>(random.below(6)),
            one_in(6)};
        const auto seed = one_in(2) ? std::optional(static_cast<Seed>(random.below(3))) : std::nullopt;
        const std::array<shell::Launch, 11> launches{
            {{},
             test::master_game,
             shell::Launch::of({test::master_game.game, master::number_of(board), seed.value_or(Seed{})}),
             shell::Launch::of(master::id_carrying(master::Code(0x123400), {})),
             shell::Launch::of({test::pairs_game.game, pairs::number_of(table), seed.value_or(Seed{})}),
             test::pairs_on(table),
             test::codemaker_on(board),
             {test::helper_game.game, master::number_of(board)},
             {.game = test::deduce_game.game, .daily = true},
             {.game = test::master_game.game, .daily = true},
             {.game = test::pairs_game.game, .daily = true}}};
        const std::array own{test::master_on(board, seed), test::pairs_on(table, seed),
                             test::deduce_at(1 + random.below(3), seed)};
        test::Start launch = one_in(4) ? own[random.below(own.size())]
                                       : test::Start{launches[random.below(launches.size())], {}};
        launch.ask_first = one_in(3);
        return launch;
    }

    int field(const std::string& name) const {
        const std::string state = rig.state_line();
        return std::stoi(state.substr(state.find('"' + name + "\":") + name.size() + 3));
    }

    void move() {
        if (rig.screen() == "pairs") {
            for (int flips = 0; flips < 6; ++flips) {
                rig.type(Text("{},{}\n", {1 + random.below(field("rows")), 1 + random.below(field("cols"))}));
                if (rig.screen() != "pairs") {
                    return;
                }
            }
            rig.wait(3000);
        } else if (rig.screen() != "home") {
            const int colours = field("colours");
            for (int ball = rig.screen() == "codemaker" ? 0 : field("pegs"); ball > 0; --ball) {
                rig.type(text_of(1 + random.below(colours)));
            }
            rig.type(rig.screen() == "master" || rig.screen() == "deduce"
                         ? Text("\n")
                         : Text("{}{}\n", {random.below(3), random.below(2)}));
        }
    }

    void act() {
        // Capitals are struck with Ctrl, and 2 is the second button. In turn: undo, redo, a new game, giving
        // up, a retry, a replay, a hint, a retry from the latest games, a look at the daily games, a note, a
        // child's game, the calendar and an unfinished game.
        static constexpr std::array commands{"Z",     "Y",  "Ny", "Ny", "Gy", "rt",  "D2y", "h",
                                             "Sl\nt", "Wd", "Wt", "x1", "Wf", "L\n", "Wu\n"};
        if (!one_in(3)) {
            move();
            return;
        }
        for (const char key : std::string_view(commands[random.below(commands.size())])) {
            if (key >= 'A' && key <= 'Z') {
                rig.ctrl(key);
            } else if (key == '2') {
                rig.press(Key::button2);
            } else {
                rig.type({&key, 1});
            }
        }
        rig.press(Key::escape);
    }

    Random random{Seed{GetParam()}};
    test::Rig rig{sim::device_profiles[8]};
};

TEST_P(SaveLife, EveryRunOpensWhatTheLastOneLeft) {
    rig.wants_less_motion = true;
    rig.date = Date::of({2026, 3, 4}).value();
    rig.start();
    for (int run = 0; run < 150; ++run) {
        SCOPED_TRACE(run);
        rig.date.days += one_in(4) ? random.below(4) - 1 : 0;
        rig.restart(any_launch(), random.next());
        for (int actions = random.below(6); actions > 0; --actions) {
            act();
        }
        const sim::Bytes left = rig.save_bytes();
        rig.restart();
        ASSERT_EQ(rig.notice(), "");
        ASSERT_EQ(rig.save_bytes(), left);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeded, SaveLife, testing::Values(1, 2));

}  // namespace
}  // namespace clamshell::save::life
