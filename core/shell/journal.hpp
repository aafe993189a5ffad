#pragma once

#include "core/shell/save/numbers.hpp"
#include "core/shell/view.hpp"

namespace clamshell::shell {

/// A game's own page of the statistics, about its latest games. Its long work is also done for the
/// statistics dialog, which shows its summary.
class Journal : public View {
public:
    using View::View;

    /// `deal` has just been counted.
    virtual void add(const Deal& deal) = 0;
    virtual Text summary(int category, bool assisted) const = 0;

    virtual void write(save::NumberWriter& out) const = 0;
    /// Replaces all that it holds.
    virtual void read(save::NumberReader& in) = 0;

protected:
    ~Journal() = default;
};

}  // namespace clamshell::shell
