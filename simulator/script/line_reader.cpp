#include "simulator/script/line_reader.hpp"

#include <string_view>
#include <utility>

#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

constexpr std::array<std::string_view, 4> blanks{"\t", "\f", "\v", "\u00A0"};

}  // namespace

bool LineReader::ready(Milliseconds patience) {
    while (!complete_ && !ended_) {
        if (unread_.empty() && !source_.ready(patience)) {
            return false;
        }
        step();
    }
    return true;
}

std::optional<std::string> LineReader::next() {
    while (!complete_ && !ended_) {
        step();
    }
    if (!std::exchange(complete_, false)) {
        return std::nullopt;
    }
    ++lines_returned_;
    return take_line();
}

void LineReader::step() {
    line_number_ = lines_returned_ + 1;
    if (unread_.empty()) {
        refill();
    } else {
        take_byte(unread_.front());
        unread_ = unread_.subspan(1);
    }
}

void LineReader::refill() {
    const std::optional<std::size_t> count = source_.read(buffer_);
    unread_ = std::span(buffer_).first(count.value_or(0));
    ended_ = unread_.empty();
    if (count == 0U) {
        decoder_.finish();
        complete_ = !line_.empty();
    }
}

/// One byte at a time, so that a fault is laid to its own line.
void LineReader::take_byte(char byte) {
    const std::string text = decoder_.decode({&byte, 1});
    complete_ = text.ends_with('\n');
    if (line_.append(text, 0, text.find('\n')).size() > max_line_size) {
        throw UsageError("the line is longer than the limit of " + std::to_string(max_line_size) + " bytes");
    }
}

std::string LineReader::take_line() {
    std::string text = std::exchange(line_, {});
    for (const std::string_view blank : blanks) {
        for (std::size_t at = text.find(blank); at != std::string::npos; at = text.find(blank, at)) {
            text.replace(at, blank.size(), 1, ' ');
        }
    }
    return text;
}

}  // namespace clamshell::sim
