#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "simulator/command_line.hpp"
#include "tests/support/host/process.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::test {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// Runs the command line inside the test's own process.
inline Outcome call(const Words& args) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = sim::run_command_line(args, out, err);
    return {status, out.str(), err.str()};
}

inline Outcome play_headless(const Words& args, std::string_view script) {
    const ScratchFolder scratch;
    write_file(scratch / "script", script);
    return call(args + Words{"--headless", "--script", scratch / "script"});
}

}  // namespace clamshell::test
