#pragma once

#include <cstddef>
#include <cstdint>

#include "core/console/painter.hpp"
#include "platform/host.hpp"

namespace clamshell::console {

/// Decides when output is painted. A program has no timer while it calculates, so a little output is painted
/// at once, and a flood only now and then.
class Pacer {
public:
    enum class Urge : std::uint8_t {
        none,  ///< More of the same text follows.
        write,
        flush,
    };

    enum class Step : std::uint8_t {
        carry_on,
        paint,
        paint_and_look,  ///< At the keyboard.
    };

    Pacer(Host& host, Size cells);

    /// The program has waited for the user or for the clock.
    void note_wait();
    void note_paint(Painted painted);
    /// What to do now that so many more bytes and lines have been written.
    Step after(std::size_t bytes, std::uint32_t lines, Urge urge);

private:
    Step look(Instant now);

    Host& host_;
    int screenful_;
    int cells_painted_ = 0;  ///< Since the last wait.
    Instant last_look_;
    // In bytes, since the last look.
    std::size_t output_ = 0;
    std::size_t output_at_clock_ = 0;
};

}  // namespace clamshell::console
