// Scenarios that start from a save which no short script could reach.

#include <map>
#include <memory>

#include "tests/device/scenario.hpp"
#include "tests/support/app/fullest_state.hpp"

namespace clamshell::test {
namespace {

Scenario starting_from(const Rig& rig, std::string name, std::string script) {
    return {.name = std::move(name), .script = std::move(script), .save = rig.save_bytes()};
}

std::unique_ptr<Rig> started(const auto& launch) {
    auto rig = std::make_unique<Rig>();
    rig->start(launch);
    return rig;
}

/// The cards that are not yet matched, each beside its like.
std::vector<pairs::Cell> cards_left(const pairs::Deal& game) {
    const std::vector<pairs::Face> deck = deck_of(game.setup().board, game.seed());
    std::multimap<pairs::Face, pairs::Cell> by_face;
    for (pairs::Cell cell = 0; cell < game.setup().board.cards(); ++cell) {
        if (!game.matched(cell)) {
            by_face.emplace(deck[cell], cell);
        }
    }
    std::vector<pairs::Cell> cells;
    for (const auto& [face, cell] : by_face) {
        cells.push_back(cell);
    }
    return cells;
}

std::string name_of(pairs::Cell cell, const pairs::Board& board) {
    return std::to_string(cell / board.cols + 1) + "," + std::to_string(cell % board.cols + 1);
}

std::string lines_to_flip(pairs::Cell cell, const pairs::Board& board) {
    return "type " + name_of(cell, board) + "\nkey Enter\n";
}

std::string lines_to_win(const pairs::Deal& game) {
    std::string lines;
    for (const pairs::Cell cell : cards_left(game)) {
        lines += lines_to_flip(cell, game.setup().board);
    }
    return lines;
}

std::unique_ptr<Rig> pairs_under_way(const pairs::Setup& setup, Seed seed, pairs::Faces faces,
                                     int pairs_left) {
    auto rig = started(pairs_on(setup, seed));
    rig->game("pairs").settings[pairs::faces_setting] = static_cast<int>(faces);
    pairs::Deal& game = rig->pairs();
    for (const pairs::Cell cell : cards_left(game)) {
        if (game.pairs_left() > pairs_left) {
            game.flip(cell);
        }
    }
    return rig;
}

/// Cards that are face up cost the most to draw. The dearest flip shows a miss and passes the turn.
Scenario nearly_cleared(const std::string& name, pairs::Board board, pairs::Faces faces) {
    const auto rig = pairs_under_way({board, pairs::Opponent::person}, Seed{1}, faces, 4);
    const std::vector<pairs::Cell> left = cards_left(rig->pairs());
    const auto miss = [&](int first, int second) {
        return "type " + name_of(left[first], board) + " " + name_of(left[second], board) + "\nkey Enter\n";
    };
    return starting_from(*rig, name,
                         miss(0, 7) + miss(1, 6) + "key Right\n" + miss(0, 6) +
                             "key Menu\nkey Right\nkey Esc\nkey Help\nkey Esc\nkey q\nkey p\n" +
                             lines_to_win(rig->pairs()) + "key Esc\n");
}

/// A save is loaded by replaying its moves, so this is the slowest to load and to store.
Scenario fullest_save() {
    const auto rig = std::make_unique<Rig>();
    fill_to_the_brim(*rig);
    return starting_from(*rig, "fullest-save",
                         "key Right\nwait 3000\n" + lines_to_win(rig->pairs()) +
                             "wait 3000\nkey Esc\nkey Ctrl+S\nkey Right\nkey Esc\nkey q\nkey p\n");
}

/// In "You set the code", a click on another turn repaints two rows of the largest balls.
Scenario contradiction() {
    const auto rig = started(codemaker_on({{4, 10, true}, 8}));
    while (rig->codemaker().played() < 7) {
        rig->codemaker().add(
            {master::Code(0x123400), {0, static_cast<std::uint8_t>(4 - rig->codemaker().played() % 2)}});
    }
    return starting_from(
        *rig, "contradiction",
        "click 200 50\nclick 400 85\nclick 200 120\nclick 200 85\nclick 400 50\nkey Up\nkey 2\n");
}

class RandomPlayer {
public:
    explicit RandomPlayer(std::uint32_t seed)
        : name_("random-" + std::to_string(seed)), seed_(Seed{seed & max_seed}), random_(seed_) {}

    Scenario play_pairs() {
        pairs::Setup setup{{}, static_cast<pairs::Opponent>(between(0, 5))};
        do {
            setup.board = {std::max(between(2, 12), between(2, 12)),
                           std::max(between(2, 13), between(2, 13))};
        } while (!setup.valid());
        const auto rig = pairs_under_way(setup, seed_, static_cast<pairs::Faces>(between(0, 2)),
                                         between(2, setup.board.pairs()));
        const std::vector<pairs::Cell> left = cards_left(rig->pairs());
        const auto any = [&] {
            return name_of(left[random_.below(static_cast<int>(left.size()))], setup.board);
        };
        return play(*rig, [&] {
            const std::string first = any();
            return "type " + first + (between(0, 1) == 0 ? "" : " " + any()) + "\nkey Enter\n";
        });
    }

    Scenario play_master() {
        const master::Setup setup = master_setup();
        const auto rig = started(master_on(setup, seed_));
        for (int turns = between(0, 3); turns > 0; --turns) {
            rig->master().guess(code_in(setup.space));
        }
        Scenario scenario = play(*rig, [&] {
            const master::Code code = code_in(setup.space);
            std::string keys = "type ";
            for (int place = 0; place < setup.space.pegs; ++place) {
                keys += std::to_string(code[place] % 10);
            }
            return keys + "\n";
        });
        scenario.script.insert(0, "key h\n");
        return scenario;
    }

    Scenario play_codemaker() {
        const master::Setup setup = master_setup();
        const auto rig = started(codemaker_on(setup));
        const master::Code secret = code_in(setup.space);
        for (int turns = between(2, setup.turns - 1); turns > 0; --turns) {
            const master::Code guess = code_in(setup.space);
            rig->codemaker().add({guess, master::score(guess, secret)});
        }
        return play(*rig, [&] { return "key " + std::to_string(between(0, 2)) + "\n"; });
    }

private:
    int between(int least, int most) { return least + random_.below(most - least + 1); }

    master::Setup master_setup() {
        master::Setup setup = master::presets[0];
        if (between(0, 2) != 0) {
            do {
                setup = {{between(2, 6), between(2, 10), between(0, 2) != 0}, between(4, 12)};
            } while (!setup.valid());
        }
        return setup;
    }

    master::Code code_in(const master::CodeSpace& space) {
        const int colours = space.repeats ? between(1, space.colours) : space.colours;
        master::Code code;
        do {
            for (int place = 0; place < space.pegs; ++place) {
                code.set(place, between(1, colours));
            }
        } while (master::flaw_in(code, space) != master::Flaw::none);
        return code;
    }

    /// `move` gives the lines of a sensible move.
    template <typename Move>
    Scenario play(const Rig& rig, Move move) {
        static constexpr std::array keys{"Left", "Right", "Up", "Down", "Enter", "Space", "Backspace"};
        static constexpr std::array detours{"wait 4000\n", "key Menu\nkey Left\nkey Esc\n",
                                            "key Help\nkey Esc\n", "key Ctrl+B\nkey Esc\n",
                                            "focus lost\nfocus gained\n"};
        std::string script;
        for (int count = 0; count < 40; ++count) {
            const int kind = random_.below(10);
            if (kind < 5) {
                script += std::string("key ") + keys.at(random_.below(keys.size())) + "\n";
            } else if (kind < 8) {
                script += move();
            } else if (kind < 9) {
                script += "click " + std::to_string(between(92, 543));
                script += " " + std::to_string(between(26, 199)) + "\n";
            } else {
                script += detours.at(random_.below(detours.size()));
            }
        }
        return starting_from(rig, name_, script);
    }

    std::string name_;
    Seed seed_;
    Random random_;
};

}  // namespace

Scenario ten_years() {
    const auto rig = std::make_unique<Rig>();
    fill_to_the_brim(*rig);
    Random random(Seed{1});
    for (shell::Game* game : rig->app().games()) {
        for (Date day{-3652}; game->days() != nullptr && day < Date{}; ++day.days) {
            if (const int luck = random.below(8); luck > 0) {
                game->days()->note(day, luck > 1);
            }
        }
    }
    return starting_from(
        *rig, "ten-years",
        "key Ctrl+W\nkey Left\nkey Right\nkey Ctrl+L\nkey Left\nkey Left\nkey Right\nkey Up\n"
        "key PageUp\nkey Left\nkey g\nkey Left\nkey Esc\n"
        "key u\nkey Down\nkey Right\nkey Right\nkey Down\nkey Esc\n");
}

std::vector<Scenario> heaviest_scenarios() {
    return {fullest_save(),
            ten_years(),
            contradiction(),
            random_scenario(23),
            nearly_cleared("letters-12x13", {12, 13}, pairs::Faces::letters),
            nearly_cleared("pictures-8x13", {8, 13}, pairs::Faces::pictures),
            nearly_cleared("pictures-4x10", {4, 10}, pairs::Faces::pictures)};
}

Scenario random_scenario(std::uint32_t seed) {
    RandomPlayer player(seed);
    if (seed % 2 == 0) {
        return player.play_pairs();
    }
    return seed % 8 == 7 ? player.play_codemaker() : player.play_master();
}

}  // namespace clamshell::test
