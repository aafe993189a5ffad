#include "core/games/master/deal.hpp"

#include "core/games/master/saved_codes.hpp"

namespace clamshell::master {

namespace {

constexpr save::Tag guesses_part = 0;
constexpr save::Tag version_2_late_help_part = 2;
constexpr save::Tag origin_part = 3;
constexpr save::Tag crosses_part = 5;
constexpr save::Tag coach_part = 6;
constexpr save::Tag hints_part = 12;

Code secret_from(const CodeSpace& space, Seed seed) {
    Random random(seed);
    Code secret;
    unsigned used = 0;
    for (int place = 0; place < space.pegs;) {
        const int colour = 1 + random.below(space.colours);
        if (space.repeats || (used >> colour & 1) == 0) {
            used |= 1U << colour;
            secret.set(place++, colour);
        }
    }
    return secret;
}

// IDs depend on these, so they never change.
constexpr std::uint32_t scrambler = 0x1E3779B9;
constexpr std::uint32_t unscrambler = 0x144CBC89;
static_assert((scrambler * unscrambler & max_seed) == 1);

/// Its own inverse.
constexpr std::uint32_t fold(std::uint32_t bits) {
    bits &= max_seed;
    return bits ^ bits >> (seed_bits / 2);
}

}  // namespace

Seed seed_carrying(Code secret) {
    return Seed{fold(fold(secret.packed() * scrambler) * scrambler)};
}

Code secret_carried_by(Seed seed) {
    return Code(fold(fold(static_cast<std::uint32_t>(seed)) * unscrambler) * unscrambler & max_seed);
}

Deal::Deal(const Setup& setup, Seed seed, Origin origin)
    : row(setup.space),
      setup_(setup),
      seed_(seed),
      origin_(origin),
      secret_(origin == Origin::person ? secret_carried_by(seed) : secret_from(setup.space, seed)) {}

Status Deal::status() const {
    if (played_ > 0 && history_[played_ - 1].guess == secret_) {
        return Status::won;
    }
    return gave_up_ || played_ == setup_.turns ? Status::lost : Status::playing;
}

bool Deal::guess(Code code) {
    if (status() != Status::playing || flaw_in(code, setup_.space) != Flaw::none) {
        return false;
    }
    const int turn = 1 << played_;
    hinted_ = static_cast<TurnSet>((hinted_ & (turn - 1)) | (code == hint_ ? turn : 0));
    hint_ = {};
    history_.truncate(played_++);
    history_.push_back({code, score(code, secret_)});
    return true;
}

bool Deal::undo() {
    if (!can_undo()) {
        return false;
    }
    note_help();  // What the player saw cannot be taken back.
    played_ -= gave_up_ ? 0 : 1;
    gave_up_ = false;
    hint_ = {};
    return true;
}

bool Deal::redo() {
    if (!can_redo()) {
        return false;
    }
    ++played_;
    hint_ = {};
    return true;
}

bool Deal::give_up() {
    if (status() != Status::playing) {
        return false;
    }
    gave_up_ = true;
    return true;
}

void Deal::note_help() {
    if (!assisted()) {
        help_ = played_ > 0 ? Help::after_a_guess : Help::from_start;
    }
}

void Deal::repeat(const Deal& earlier, int turns) {
    note_help();  // The code has been seen.
    for (const Turn& turn : earlier.turns().first(turns)) {
        guess(turn.guess);
    }
    hinted_ = earlier.hinted_;
}

shell::Progress Deal::progress_of_moves() const {
    if (status() != Status::playing) {
        return shell::Progress::over;
    }
    return history_.empty() ? shell::Progress::no_moves : shell::Progress::under_way;
}

shell::Result Deal::result() const {
    const bool won = status() == Status::won;
    return {.category = preset_of(setup_),
            .counts = origin_ == Origin::chance,
            .assisted = assisted(),
            .began_unaided = help_ == Help::after_a_guess,
            .won = won,
            .score = played_,
            .bin = won ? std::optional(played_ - 1) : std::nullopt};
}

void Deal::write_guesses(save::NumberWriter& out) const {
    write_setup(out, setup_);
    out.put(seed_);
    out.put(history_.size());
    for (const Turn& turn : history_) {
        write_code(out, turn.guess, setup_.space);
    }
    out.put(played_);
    out.put(gave_up_);
    out.put(help_);
}

void Deal::read_guesses(save::NumberReader& in, Origin origin) {
    const Setup setup = read_setup(in);
    start({&master_facts, number_of(setup, origin), in.take_up_to(Seed{max_seed})}, false);
    in.require(flaw_in(secret_, setup.space) == Flaw::none);
    for (int guesses = in.take(0, setup.turns); guesses > 0; --guesses) {
        in.require(guess(read_code(in, setup.space)));
    }
    played_ = in.take(0, played_);
    in.require(!in.take_flag() || give_up());
    help_ = in.take_up_to(Help::after_a_guess);
    in.require(assisted() || played_ == history_.size());
    coach = history_.empty() ? Coach::off : Coach::unknown;
}

void Deal::write_hints(save::NumberWriter& out) const {
    out.put(hinted_);
    write_code(out, hint_, setup_.space);
}

void Deal::read_hints(save::NumberReader& in) {
    hinted_ = static_cast<TurnSet>(in.take(0, (1 << max_turns) - 1));
    hint_ = read_code(in, setup_.space);
}

void Deal::write_moves(save::SectionWriter& section) const {
    save::NumberWriter& out = section.part(guesses_part);
    write_guesses(out);
    write_row(out, row);
    section.part(origin_part).put(origin_);
    write_crosses(section.part(crosses_part), row);
    section.part(coach_part).put(coach);
    if (assisted()) {
        write_hints(section.part(hints_part));
    }
}

void Deal::read_moves(save::SectionReader& section) {
    const Origin origin = section.flag(origin_part) ? Origin::person : Origin::chance;
    save::NumberReader& in = section.part(guesses_part);
    read_guesses(in, origin);
    read_row(in, row);
    read_crosses(section.part(crosses_part), row);
    coach = section.has(coach_part) ? section.part(coach_part).take_up_to(Coach::on) : coach;
    if (section.has(hints_part)) {
        read_hints(section.part(hints_part));
    }
    help_ = section.flag(version_2_late_help_part) ? Help::after_a_guess : help_;
}

void Deal::write_finished(save::NumberWriter& out) const {
    write_guesses(out);
    if (assisted()) {
        write_hints(out);
    }
}

void Deal::read_finished(save::NumberReader& in) {
    read_guesses(in, Origin::chance);
    if (assisted()) {
        read_hints(in);
    }
    in.require(status() != Status::playing);
}

}  // namespace clamshell::master
