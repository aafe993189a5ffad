#include "core/console/pacer.hpp"

#include <algorithm>

namespace clamshell::console {
namespace {

constexpr int screenfuls_for_flush = 4;
/// What it costs to paint in a row at all.
constexpr int cells_for_a_row = 12;

constexpr Milliseconds paint_interval = 400;
/// A program that has been quiet for so long has as good as waited. A Psion's clock may jump by a second.
constexpr Milliseconds quiet_time = 2000;

// Output is weighed in bytes.
constexpr std::size_t line_weight = 32;
constexpr std::size_t flush_weight = 8;
constexpr std::size_t output_between_clock_readings = line_weight;
/// For a clock that stands still, as a script's does. It is about a thousand full lines.
constexpr std::size_t most_output_unseen = 100'000;

}  // namespace

Pacer::Pacer(Host& host, Size cells)
    : host_(host), screenful_(cells.height * (cells.width + cells_for_a_row)) {}

void Pacer::note_wait() {
    cells_painted_ = 0;
    look(host_.now());
}

void Pacer::note_paint(Painted painted) {
    cells_painted_ = std::min(cells_painted_ + painted.cells + painted.rows * cells_for_a_row,
                              screenfuls_for_flush * screenful_);
}

Pacer::Step Pacer::after(std::size_t bytes, std::uint32_t lines, Urge urge) {
    const bool flushes = urge == Urge::flush;
    const bool painted_little = cells_painted_ < (flushes ? screenfuls_for_flush : 1) * screenful_;
    output_ += bytes + lines * line_weight + (flushes ? flush_weight : 0);
    if (output_ - output_at_clock_ >= output_between_clock_readings) {
        output_at_clock_ = output_;
        const Instant now = host_.now();
        if (now - last_look_ >= quiet_time) {
            cells_painted_ = 0;
            return look(now);
        }
        if (output_ >= most_output_unseen || (!painted_little && now - last_look_ >= paint_interval)) {
            return look(now);
        }
    }
    return painted_little && urge != Urge::none ? Step::paint : Step::carry_on;
}

Pacer::Step Pacer::look(Instant now) {
    last_look_ = now;
    output_ = output_at_clock_ = 0;
    return Step::paint_and_look;
}

}  // namespace clamshell::console
