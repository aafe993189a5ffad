#include "core/shell/game_id.hpp"

#include <algorithm>

#include "core/shell/word_reader.hpp"

namespace clamshell::shell {
namespace {

// An ID is ten base-32 digits: three of tag and setup, six of seed and one to check the others.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int setup_digits = 3;
constexpr int seed_digits = seed_bits / 5;
constexpr int id_digits = setup_digits + seed_digits + 1;

unsigned tag_and_setup(const GameId& id) {
    return unsigned{id.game->id_tag.value_or(0)} << setup_bits | static_cast<unsigned>(id.setup);
}

/// One step of a polynomial over GF(32). Each place gets its own weight, so one wrong digit, or any two
/// swapped, changes the sum. The sum of a whole ID is 0.
unsigned add_to_check(unsigned check, unsigned digit) {
    return (check << 1 ^ ((check & 16) != 0 ? 0b100101U : 0U)) ^ digit;
}

ParsedId decode_id(std::string_view letters, Catalogue catalogue) {
    if (letters.size() != id_digits) {
        return {{}, "A game ID has ten characters"};
    }
    std::uint64_t bits = 0;
    unsigned check = 0;
    for (char letter : letters) {
        if (letter == 'O' || letter == 'I' || letter == 'L') {
            letter = letter == 'O' ? '0' : '1';
        }
        const auto digit =
            static_cast<unsigned>(std::find(alphabet.begin(), alphabet.end(), letter) - alphabet.begin());
        if (digit == alphabet.size()) {
            return {{}, "A game ID has only digits and letters, and no U"};
        }
        bits = bits << 5 | digit;
        check = add_to_check(check, digit);
    }
    if (check != 0) {
        return {{}, "That ID is mistyped: its check character does not fit"};
    }
    const auto head = static_cast<unsigned>(bits >> (seed_bits + 5));
    const auto setup = static_cast<SetupNumber>(head & ((1U << setup_bits) - 1));
    const auto seed = static_cast<Seed>(bits >> 5 & max_seed);
    for (const GameInfo* game : catalogue) {
        if (game->id_tag == head >> setup_bits && game->can_deal(setup, seed)) {
            return {GameId{game, setup, seed}};
        }
    }
    return {{}, "That ID names no game that this version can deal"};
}

/// Looks among other words for ten letters, in one word or in two halves. Prose can pass the check by chance
/// and look like a mistyped ID, so what has a digit or a dash is trusted more.
std::optional<ParsedId> find_id(std::string_view text, Catalogue catalogue) {
    std::optional<ParsedId> found;
    int most_trust = 1;
    WordReader words(text);
    Text before;
    for (Word word = words.next(); !word.letters.empty(); before = word.letters, word = words.next()) {
        const bool halves = before.size() == id_digits / 2 && word.letters.size() == id_digits / 2;
        const Text letters = halves ? Text("{}{}", {before, word.letters}) : word.letters;
        const ParsedId parsed = decode_id(letters, catalogue);
        const int dash = halves && word.before == '-' ? 1 : 0;
        const int digit = letters.view().find_first_of("0123456789") != std::string_view::npos ? 1 : 0;
        const int trust = parsed.id ? 2 + 2 * dash + 3 * digit : dash * (1 + 2 * digit);
        if (trust == most_trust && found && found->id != parsed.id) {
            found = ParsedId{{}, "There is more than one game ID in that text"};
        } else if (trust > most_trust || (trust == most_trust && !found)) {
            found = parsed;
            most_trust = trust;
        }
    }
    return found;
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
    if (game->id_tag) {
        write(tag_and_setup(*this), setup_digits);
        write(static_cast<std::uint32_t>(seed), seed_digits);
        write(add_to_check(check, 0), 1);
    }
    return text;
}

std::uint32_t GameId::fingerprint() const {
    return Random(seed, tag_and_setup(*this)).next() & max_seed;
}

GameId daily_id(const GameInfo& game, Date date) {
    constexpr std::uint32_t first_stream = 0xDA11'0000;  // Clear of those that `SeedStreams` uses.
    Random random(static_cast<Seed>(date.days), first_stream + game.number);
    return {&game, game.daily_setup != nullptr ? game.daily_setup(date) : game.first_setup,
            Seed{random.next() & max_seed}};
}

std::optional<Date> day_of(const GameId& id, Date today) {
    for (int step = 0; id.game->play_daily != nullptr && step <= 2 * days_in_reach; ++step) {
        const Date date{today.days + (step % 2 == 0 ? step / 2 : -(step + 1) / 2)};
        if (date.valid() && daily_id(*id.game, date) == id) {
            return date;
        }
    }
    return std::nullopt;
}

ParsedId parse_game_id(std::string_view text, Catalogue catalogue) {
    if (text.size() > longest_text_with_id) {
        return {{}, "That text is too long to search for a game ID"};
    }
    Text all;
    WordReader words(text);
    for (Word word = words.next(); !word.letters.empty() && all.size() <= 2 * id_digits;
         word = words.next()) {
        all = {"{}{}", {all, Text::shortened(word.letters, 2 * id_digits + 1)}};
    }
    if (const std::optional<ParsedId> found = find_id(text, catalogue)) {
        return *found;
    }
    return all.size() > 2 * id_digits ? ParsedId{{}, "There is no game ID in that text"}
                                      : decode_id(all, catalogue);
}

}  // namespace clamshell::shell
