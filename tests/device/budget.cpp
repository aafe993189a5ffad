#include "tests/device/budget.hpp"

#include <algorithm>
#include <span>

namespace clamshell::test {
namespace {

using Cause = eka1::Step::Cause;

Cost cost_of(std::span<const PlacedStep> steps) {
    Cost cost{.place = steps.empty() ? "" : steps.front().place};
    for (const PlacedStep& each : steps) {
        cost.amount += each.step.instructions;
        for (const auto& [address, instructions] : each.step.profile) {
            cost.profile[address] += instructions;
        }
    }
    return cost;
}

/// The first of `steps`, with all the work that it set off.
std::span<const PlacedStep> with_its_work(std::span<const PlacedStep> steps) {
    std::size_t count = 1;
    while (count < steps.size() && steps[count].was_busy) {
        ++count;
    }
    return steps.first(count);
}

/// What the program did unasked in the hour before its last event, which is the one that closes it.
std::span<const PlacedStep> last_hour(std::span<const PlacedStep> steps) {
    constexpr Milliseconds hour = 3'600'000;
    const Instant end = steps.back().step.time;
    steps = steps.first(steps.size() - 1);
    std::size_t count = 0;
    for (auto each = steps.rbegin(); each != steps.rend() && end - each->step.time < hour; ++each, ++count) {
        if (each->step.cause != Cause::timer) {
            return {};  // The script itself ended the program.
        }
    }
    return steps.last(count);
}

std::string first_difference(const Playback& native, const Playback& arm) {
    const auto [wanted, got] = std::ranges::mismatch(native.frames, arm.frames);
    if (wanted != native.frames.end()) {
        return "the pixels at " + wanted->place;
    }
    if (got != arm.frames.end()) {
        return "the pixels at " + got->place;
    }
    if (native.tones != arm.tones) {
        return "the tones";
    }
    return native.frames.empty() ? "no frame to compare" : "";
}

}  // namespace

Budgets::Budgets(const Model& model) {
    if (model.is_psion()) {
        rows_[small_move].limit = 250'000;
    }
    if (model.device.name == "series7") {
        for (const Row row : {start, small_move, other_step, classic_hint, other_hint}) {
            rows_[row].limit *= 3;  // It is over three times as fast as a 5mx.
        }
        rows_[memory].limit = 1536 << 10;
    }
}

void Budgets::note(Row row, Cost cost) {
    if (cost.amount > rows_.at(row).worst.amount) {
        rows_.at(row).worst = std::move(cost);
    }
}

void Budgets::measure(const Playback& native, const Playback& arm) {
    const std::span<const PlacedStep> steps = arm.steps;
    note(start, cost_of(steps.first(1)));
    std::size_t events = 0;
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const Gesture gesture =
            steps[index].step.cause == Cause::event ? native.gestures.at(events++) : Gesture::other;
        note(gesture == Gesture::small_move ? small_move : other_step, cost_of(steps.subspan(index, 1)));
        if (gesture == Gesture::classic_hint || gesture == Gesture::other_hint) {
            note(gesture == Gesture::classic_hint ? classic_hint : other_hint,
                 cost_of(with_its_work(steps.subspan(index))));
        } else if (gesture >= Gesture::classic_review) {
            note(gesture == Gesture::puzzle           ? puzzle
                 : gesture == Gesture::classic_review ? classic_review
                                                      : other_review,
                 cost_of(with_its_work(steps.subspan(index))));
        }
    }
    note(idle, cost_of(last_hour(steps)));
    const std::string name = steps.front().place.substr(0, steps.front().place.rfind(','));
    note(stack, {arm.report.peak_stack, name});
    note(memory, {arm.report.peak_memory, name});
}

Trial::Trial(const Scenario& scenario, const Model& model, const eka1::RunOptions& options) {
    native.storage.save = arm.storage.save = scenario.save;
    native.play = play_natively(scenario, model, native.storage);
    arm.play = play_on_arm(scenario, model, arm.storage, options);

    const Scenario resumption{scenario.name + " resumed", ""};
    native.resumption = play_natively(resumption, model, native.storage);
    arm.resumption = play_on_arm(resumption, model, arm.storage, options);
}

std::string Trial::difference() const {
    for (const auto part : {&Side::play, &Side::resumption}) {
        if (std::string found = first_difference(native.*part, arm.*part); !found.empty()) {
            return found;
        }
    }
    return native.storage.save == arm.storage.save ? "" : "the saves";
}

void Trial::measure(Budgets& budgets) const {
    budgets.measure(native.play, arm.play);
    budgets.measure(native.resumption, arm.resumption);
}

}  // namespace clamshell::test
