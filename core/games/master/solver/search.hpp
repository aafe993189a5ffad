#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/games/master/solver/estimate.hpp"
#include "core/games/master/solver/guess_finder.hpp"

namespace clamshell::master {

/// The one search for a good guess, on any board. It lists the guesses that split the codes best, and plays
/// them out by searching each part in the same way. It does so in rounds, each with fewer guesses and more
/// care than the last, for as long as its budget lasts. With few codes, a last round goes through every
/// guess, which proves the best. It can pause anywhere.
class Search {
public:
    enum class Aim : std::uint8_t {
        fewest_guesses,
        win_in_two,  ///< The best chance of that.
        win_now,     ///< The guess must fit.
    };

    struct Request {
        CodeSpace space;
        std::span<const Turn> turns;
        Work budget = 0;
        Aim aim = Aim::fewest_guesses;
        /// It is played out in every round, and is the best unless another beats it. It must tell something.
        std::optional<Code> played{};
        std::optional<Code> rival{};  ///< If given, it counts as the best, and both guesses are only split.
    };

    /// A way to finish.
    struct Plan {
        Code guess;
        Milliguesses total = 0;  ///< Over all the codes that were searched.
        int largest_part = 0;
    };

    struct Result {
        Plan best{};
        Plan played{};
        bool proved = false;  ///< Both totals are the least that can be.
    };

    /// More codes than this are sampled.
    static constexpr int most_codes = 4096;
    static constexpr int provable_codes = GuessFinder::always_rated;

    void start(const Request& request);
    /// Spends `work` on the search. True when it is done.
    bool step(Work& work);
    bool done() const { return depth_ < 0; }
    Work spent() const { return spent_; }

    // Once it is done.
    /// How many codes it has searched: none if none fits.
    int size() const { return sample_.size(); }
    bool complete() const { return sample_.complete(); }
    const Result& result() const { return result_; }
    Milliguesses mean_of(const Plan& plan) const { return (plan.total + size() / 2) / size(); }

private:
    struct Round;
    static constexpr int most_levels = 10;
    static constexpr int proving_round = 5;

    enum class Stage : std::uint8_t { opening, listing, choosing, sweeping, splitting, playing };

    /// Some codes, and the guess that is being tried on them.
    struct Level {
        int begin = 0;  ///< In `codes_`.
        int size = 0;
        std::uint32_t key = 0;  ///< For the memo.
        Stage stage = Stage::opening;
        bool proved = true;
        Plan best{};
        Plan trial{};   ///< Its total counts the parts still to come at their least.
        int next = 0;   ///< The next code to split, or the next reply to play.
        int tried = 0;  ///< Of the list. The played guess comes before it, as -1.
        Code swept{};
        std::array<std::uint16_t, reply_indices> parts{};
    };

    struct Remembered {
        std::uint32_t key = 0;
        Milliguesses total = 0;
        bool proved = false;
    };

    const Round& round() const;
    bool proving() const { return round_ == proving_round; }
    bool can_play_out() const;
    void gather(Work& work);
    void start_round();
    void end_round();

    void open(Level& level, Work& work);
    void choose(Level& level, Work& work);
    void sweep(Level& level, Work& work);
    void try_guess(Level& level, Code guess);
    void split(Level& level, Work& work);
    void play(Level& level, Work& work);
    void enter_part(Level& level, int reply, Work& work);
    void leave(const Level& level);

    void lay_out(const Level& level, Work& work);
    Remembered& memo_for(const Level& level);
    Milliguesses estimate(int codes) const;
    Milliguesses least(int codes) const;

    Request request_;
    Result result_;
    Work spent_ = 0;
    int depth_ = -1;  ///< 0 while the codes are gathered, and -1 once it is done.
    int round_ = 0;
    Work round_ends_ = 0;  ///< After this, the round starts on no more guesses.
    Result so_far_;        ///< In this round.

    Sample sample_;
    GuessFinder finder_;
    const Level* laid_out_ = nullptr;
    CodeSplitter::Weights estimates_{};
    CodeSplitter::Weights bounds_{};
    std::array<Level, most_levels> levels_{};
    std::array<Shortlist, most_levels> lists_{};
    std::array<Remembered, 1024> memo_{};
    /// The codes of each level, one after another. A part that has no room is estimated.
    std::array<Code, 3 * most_codes> codes_{};
    std::array<std::uint8_t, 3 * most_codes> replies_{};  ///< Of each, to its level's trial.
};

}  // namespace clamshell::master
