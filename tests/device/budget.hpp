#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "tests/device/playback.hpp"

namespace clamshell::test {

/// Instructions by link address.
using Profile = std::map<std::uint32_t, std::uint64_t>;

struct Cost {
    std::uint64_t amount = 0;
    std::string place{};
    Profile profile{};
};

struct Budget {
    const char* name;
    std::uint64_t limit;
    Cost worst{};
};

/// What keeps the program instant on a 9210, which runs about 26,000 instructions a millisecond, and on a
/// Series 5mx, which runs 15,000.
class Budgets {
public:
    explicit Budgets(const Model& model = model_9210);

    /// Takes the same scenario as played in both ways.
    void measure(const Playback& native, const Playback& arm);

    const auto& rows() const { return rows_; }

private:
    enum Row {
        start,
        small_move,
        other_step,
        classic_hint,
        other_hint,
        classic_review,
        other_review,
        puzzle,
        idle,
        stack,
        memory
    };

    void note(Row row, Cost cost);

    std::array<Budget, 11> rows_{{
        {"Start to first frame", 2'600'000},
        {"Moving the cursor, placing a ball, flipping a card", 200'000},
        {"Any other event, or one slice of long work", 1'300'000},
        {"A whole hint on the classic board", 10'000'000},
        {"A whole hint on any other board", 50'000'000},
        {"A whole review on the classic board", 150'000'000},
        {"A whole review on any other board", 600'000'000},
        {"A whole deal of Deduce", 30'000'000},
        {"Idle, for an hour", 0},
        {"Stack, in bytes", 16 << 10},
        {"All memory, in bytes", 1280 << 10},
    }};
};

/// A scenario played in both ways, and then resumed in both from the save that it left.
struct Trial {
    struct Side {
        Playback play;
        Playback resumption;
        sim::MemoryStorage storage;
    };

    Trial(const Scenario& scenario, const Model& model, const eka1::RunOptions& options = {});

    /// Where a frame or the save first differs between the two. Empty if nowhere.
    std::string difference() const;
    void measure(Budgets& budgets) const;

    Side native;
    Side arm;
};

}  // namespace clamshell::test
