#include "core/games/old_saves/version_1.hpp"

#include <limits>

#include "core/games/old_saves/slots.hpp"
#include "core/shell/save/tags.hpp"
#include "core/shell/statistics.hpp"

// Version 1 had no tags. It held the open screen, three settings, the games of Master, Pairs and "You set
// the code", 24 tallies and the fingerprints, each laid out as its part was in version 2.
namespace clamshell::games {
namespace {

using namespace save;

constexpr Tag moves_part = 0;

class Copier {
public:
    Copier(NumberReader& in, NumberWriter* out) : in_(in), out_(out) {}

    /// Gives the last number.
    int copy(int count = 1, int most = std::numeric_limits<int>::max()) {
        int number = 0;
        for (; count > 0 && in_.require(in_.more()); --count) {
            number = in_.take(0, most);
            if (out_ != nullptr) {
                out_->put(number);
            }
        }
        return number;
    }

    /// A length, then that many records of `size` numbers.
    void copy_list(int size) { copy(copy(1, 1000) * size); }

private:
    NumberReader& in_;
    NumberWriter* out_;
};

void copy_master(Copier moves) {
    const int pegs = moves.copy(1, 6);
    moves.copy(4);
    moves.copy_list(pegs);
    moves.copy(3 + 2 * pegs + 1);
}

void copy_pairs(Copier moves) {
    moves.copy(6);
    moves.copy_list(3);
    moves.copy(3);
}

void copy_codemaker(Copier moves) {
    const int pegs = moves.copy(1, 6);
    moves.copy(3);
    moves.copy_list(pegs + 2);
}

struct OldGame {
    int settings;
    void (*copy_moves)(Copier moves);
    int tallies;
};

constexpr std::array<OldGame, 3> old_games{
    {{1, copy_master, 8}, {2, copy_pairs, 16}, {0, copy_codemaker, 0}}};

}  // namespace

// The settings, the moves and the tallies of one game lie apart, so there is a reader for each.
void upgrade_version_1(NumberReader& in, SaveWriter& out) {
    const int open = in.take(0, old_games.size());
    NumberReader settings = in;
    Copier(in, nullptr).copy(3);
    NumberReader moves = in;
    for (const OldGame& game : old_games) {
        if (in.take_flag()) {
            game.copy_moves({in, nullptr});
        }
    }

    int number = 0;
    for (const OldGame& game : old_games) {
        SectionWriter& section = out.section(section_of(number++));
        if (moves.take_flag()) {
            game.copy_moves({moves, &section.part(moves_part)});
            section.part(dealt_part).put(false);
        }
        for (int index = 0; index < game.settings; ++index) {
            Copier(settings, &section.part(game_parts::first_setting + index)).copy();
        }
        for (int place = 0; place < game.tallies; ++place) {
            if (const int played = in.take(0, shell::max_games); played > 0) {
                NumberWriter& tally = section.part(game_parts::first_tally + place);
                tally.put(played);
                Copier(in, &tally).copy(4 + shell::histogram_bins);
            }
        }
    }
    SectionWriter& own = out.section(shell_section);
    own.part(open_section_part).put(open);
    Copier(in, &own.part(shell_parts::counted_games)).copy(in.take(0, 500));
}

}  // namespace clamshell::games
