#include "core/app/game_id.hpp"

#include <array>

namespace clamshell::app {
namespace {

// An ID is ten base-32 digits: three of setup, six of seed and one to check the others.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int setup_digits = 3;
constexpr int seed_digits = seed_bits / 5;
constexpr int id_digits = setup_digits + seed_digits + 1;

// The tags make an ID start with M or N for Master and with P or Q for Pairs.
constexpr unsigned tag_shift = 11;
constexpr unsigned master_tag = 10;
constexpr unsigned pairs_tag = 11;

constexpr int colour_choices = master::max_colours - master::min_colours + 1;
constexpr int turn_choices = master::max_turns - master::min_turns + 1;
constexpr int col_choices = pairs::max_cols - pairs::min_side + 1;
constexpr int opponent_choices = static_cast<int>(pairs::Opponent::optimal) + 1;

unsigned pack_setup(const GameId& id) {
    if (id.game == GameKind::pairs) {
        const auto& [board, opponent, study] = id.pairs;
        const int shape = (board.rows - pairs::min_side) * col_choices + board.cols - pairs::min_side;
        const int number = (shape * opponent_choices + static_cast<int>(opponent)) * 2 + (study ? 1 : 0);
        return pairs_tag << tag_shift | static_cast<unsigned>(number);
    }
    const auto& [space, turns] = id.master;
    const int shape = (space.pegs - master::min_pegs) * colour_choices + space.colours - master::min_colours;
    const int number = (shape * turn_choices + turns - master::min_turns) * 2 + (space.repeats ? 0 : 1);
    return master_tag << tag_shift | static_cast<unsigned>(number);
}

bool unpack_setup(unsigned packed, GameId& id) {
    int number = static_cast<int>(packed & ((1U << tag_shift) - 1));
    const auto take = [&number](int choices) {
        const int choice = number % choices;
        number /= choices;
        return choice;
    };
    if (packed >> tag_shift == pairs_tag) {
        id.game = GameKind::pairs;
        id.pairs.study = take(2) == 1;
        id.pairs.opponent = static_cast<pairs::Opponent>(take(opponent_choices));
        id.pairs.board.cols = pairs::min_side + take(col_choices);
        id.pairs.board.rows = pairs::min_side + number;
        return id.pairs.valid();
    }
    id.master.space.repeats = take(2) == 0;
    id.master.turns = master::min_turns + take(turn_choices);
    id.master.space.colours = master::min_colours + take(colour_choices);
    id.master.space.pegs = master::min_pegs + number;
    return packed >> tag_shift == master_tag && id.master.valid();
}

/// One step of a polynomial over GF(32). Each place gets its own weight, so one wrong digit, or any two
/// swapped, changes the sum. The sum of a whole ID is 0.
unsigned add_to_check(unsigned check, unsigned digit) {
    return (check << 1 ^ ((check & 16) != 0 ? 0b100101U : 0U)) ^ digit;
}

std::optional<unsigned> value_of(char character) {
    if (character >= 'a' && character <= 'z') {
        character = static_cast<char>(character - 'a' + 'A');
    }
    if (character == 'O' || character == 'I' || character == 'L') {
        return character == 'O' ? 0 : 1;
    }
    for (unsigned digit = 0; digit < alphabet.size(); ++digit) {
        if (alphabet[digit] == character) {
            return digit;
        }
    }
    return std::nullopt;
}

/// The bytes of the space or dash that `text` starts with. Mail and word processors put in the long ones.
std::size_t separator_size(std::string_view text) {
    const auto byte = [text](std::size_t index) {
        return index < text.size() ? static_cast<unsigned char>(text[index]) : 0;
    };
    if (byte(0) == 0xE2 && byte(1) == 0x80 && byte(2) >= 0x80 && byte(2) <= 0x95) {
        return 3;  // U+2000 to U+2015
    }
    if (byte(0) == 0xC2 && byte(1) == 0xA0) {
        return 2;
    }
    return byte(0) == '-' || byte(0) == ' ' || (byte(0) >= '\t' && byte(0) <= '\r') ? 1 : 0;
}

}  // namespace

Text GameId::text() const {
    Text text;
    unsigned check = 0;
    const auto write = [&](std::uint32_t value, int digits) {
        while (digits-- > 0) {
            const unsigned digit = value >> (5 * digits) & 31;
            if (text.size() == id_digits / 2) {
                text.append('-');
            }
            text.append(alphabet[digit]);
            check = add_to_check(check, digit);
        }
    };
    write(pack_setup(*this), setup_digits);
    write(static_cast<std::uint32_t>(seed), seed_digits);
    write(add_to_check(check, 0), 1);
    return text;
}

std::uint32_t GameId::fingerprint() const {
    return Random(seed, pack_setup(*this)).next() & max_seed;
}

ParsedId parse_game_id(std::string_view text) {
    unsigned setup = 0;
    std::uint32_t seed = 0;
    unsigned check = 0;
    int count = 0;
    while (!text.empty() && count <= id_digits) {
        if (const std::size_t size = separator_size(text); size > 0) {
            text.remove_prefix(size);
            continue;
        }
        const std::optional<unsigned> digit = value_of(text.front());
        if (!digit) {
            return {{}, "A game ID has only digits and letters, and no U"};
        }
        text.remove_prefix(1);
        if (count < setup_digits) {
            setup = setup << 5 | *digit;
        } else if (count < setup_digits + seed_digits) {
            seed = seed << 5 | *digit;
        }
        check = add_to_check(check, *digit);
        ++count;
    }
    if (count != id_digits) {
        return {{}, "A game ID has ten characters"};
    }
    if (check != 0) {
        return {{}, "That ID is mistyped: its check character does not fit"};
    }
    GameId id{.seed = static_cast<Seed>(seed)};
    if (!unpack_setup(setup, id)) {
        return {{}, "That ID names no game that this version can deal"};
    }
    return {id, {}};
}

}  // namespace clamshell::app
