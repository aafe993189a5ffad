#pragma once

#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace clamshell::test {

/// A command line, or part of one.
using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

inline Words words_of(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// What follows `# args:`, if the script opens with that.
inline Words args_of(const std::string& script) {
    constexpr std::string_view mark = "# args:";
    const std::string first_line = script.substr(0, script.find('\n'));
    return first_line.starts_with(mark) ? words_of(first_line.substr(mark.size())) : Words{};
}

}  // namespace clamshell::test
