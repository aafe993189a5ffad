#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "platform/clock.hpp"

namespace clamshell::sim {

/// Where a script's bytes come from.
class Source {
public:
    virtual ~Source() = default;

    /// Blocks until there are bytes and gives their count: 0 at the end, nothing if it was cancelled.
    virtual std::optional<std::size_t> read(std::span<char> into) = 0;

    /// Whether `read` would return at once. It waits up to `patience` for that.
    virtual bool ready(Milliseconds patience) = 0;
};

class TextSource final : public Source {
public:
    explicit TextSource(std::string text) : text_(std::move(text)) {}

    std::optional<std::size_t> read(std::span<char> into) override {
        const std::size_t count = text_.copy(into.data(), into.size(), position_);
        position_ += count;
        return count;
    }
    bool ready(Milliseconds /*patience*/) override { return true; }

private:
    std::string text_;
    std::size_t position_ = 0;
};

}  // namespace clamshell::sim
