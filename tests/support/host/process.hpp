#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clamshell::test {

struct Command {
    std::vector<std::string> words;          ///< The first is the program; a bare name is looked up on PATH.
    std::filesystem::path folder{};          ///< The working folder, if not the test's own.
    std::vector<std::string> environment{};  ///< NAME=value sets a variable, and NAME alone removes it.
};

struct Outcome {
    int status = 0;  ///< 128 plus the number of a fatal signal.
    std::string out;
    std::string err;
};

/// A child with pipes for its three streams. A child that hangs for two minutes makes a call throw, and
/// one that is still running at the end is killed.
class Process {
public:
    explicit Process(const Command& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    pid_t id() const { return id_; }

    void write(std::string_view input);
    /// The next line of standard output without its newline, or nothing at the end.
    std::optional<std::string> read_line();
    void signal(int number) const;

    /// Waits for the exit with standard input still open.
    Outcome wait();
    /// Closes standard input, then waits.
    Outcome finish();

private:
    /// Moves bytes through whichever pipes are ready.
    void pump(std::string_view& input);

    pid_t id_ = -1;
    int in_ = -1;
    int out_ = -1;
    int err_ = -1;
    Outcome outcome_;
};

Outcome run(const Command& command, std::string_view input = {});

}  // namespace clamshell::test
