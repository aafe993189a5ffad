#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "simulator/script/source.hpp"
#include "terminal/text_reader.hpp"

namespace clamshell::sim {

/// In bytes of UTF-8. A recording's longest line, its save, is about half of this at most.
inline constexpr std::size_t max_line_size = 262144;

/// Cuts text into UTF-8 lines, in which every kind of blank is a space. It never waits for a byte beyond
/// the line's end, so that a pipe can be answered.
class LineReader {
public:
    explicit LineReader(Source& source) : source_(source) {}

    /// Whether `next` would return at once. It waits up to `patience` for each piece of the line.
    bool ready(Milliseconds patience);

    /// Nothing at the end. Throws UsageError for a line that is too long or is not text.
    std::optional<std::string> next();

    /// The number of the line last returned, or being read.
    std::uint64_t line_number() const { return line_number_; }

private:
    void step();
    void refill();
    void take_byte(char byte);
    std::string take_line();

    Source& source_;
    std::array<char, 4096> buffer_{};
    std::span<const char> unread_;
    bool ended_ = false;

    TextDecoder decoder_;
    std::string line_;
    bool complete_ = false;
    std::uint64_t lines_returned_ = 0;
    std::uint64_t line_number_ = 1;
};

}  // namespace clamshell::sim
