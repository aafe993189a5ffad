#include "tests/support/host/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace clamshell::test {
namespace {

constexpr int patience_ms = 120'000;

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) {
            throw std::runtime_error("cannot make a pipe");
        }
        for (const int end : ends) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        reader = ends[0];
        writer = ends[1];
    }

    int reader;
    int writer;
};

void shut(int& descriptor) {
    if (descriptor >= 0) {
        close(descriptor);
    }
    descriptor = -1;
}

void drain(int& descriptor, std::string& into) {
    std::array<char, 16384> bytes{};
    const ssize_t count = read(descriptor, bytes.data(), bytes.size());
    if (count > 0) {
        into.append(bytes.data(), static_cast<std::size_t>(count));
    } else {
        shut(descriptor);
    }
}

[[noreturn]] void become(Command command) {
    for (const int number : {SIGPIPE, SIGINT, SIGHUP}) {
        std::signal(number, SIG_DFL);
    }
    for (std::string& setting : command.environment) {
        if (setting.find('=') == std::string::npos) {
            unsetenv(setting.c_str());
        } else {
            putenv(setting.data());
        }
    }
    std::vector<char*> words;
    for (std::string& word : command.words) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    if (command.folder.empty() || chdir(command.folder.c_str()) == 0) {
        execvp(words[0], words.data());
    }
    std::perror(words[0]);
    _exit(127);
}

}  // namespace

Process::Process(const Command& command) {
    std::signal(SIGPIPE, SIG_IGN);
    const Pipe in;
    const Pipe out;
    const Pipe err;
    id_ = fork();
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + command.words.at(0));
    }
    if (id_ == 0) {
        dup2(in.reader, STDIN_FILENO);
        dup2(out.writer, STDOUT_FILENO);
        dup2(err.writer, STDERR_FILENO);
        become(command);
    }
    for (const int childs_end : {in.reader, out.writer, err.writer}) {
        close(childs_end);
    }
    in_ = in.writer;
    out_ = out.reader;
    err_ = err.reader;
    fcntl(in_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    shut(in_);
    shut(out_);
    shut(err_);
}

void Process::pump(std::string_view& input) {
    std::array<pollfd, 3> pipes{
        {{input.empty() ? -1 : in_, POLLOUT, 0}, {out_, POLLIN, 0}, {err_, POLLIN, 0}}};
    if (poll(pipes.data(), pipes.size(), patience_ms) == 0) {
        throw std::runtime_error("the child hangs, having said: " + outcome_.err);
    }
    if (pipes[0].revents != 0) {
        const ssize_t count = ::write(in_, input.data(), input.size());
        if (count >= 0) {
            input.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EAGAIN) {
            shut(in_);
        }
    }
    if (pipes[1].revents != 0) {
        drain(out_, outcome_.out);
    }
    if (pipes[2].revents != 0) {
        drain(err_, outcome_.err);
    }
}

void Process::write(std::string_view input) {
    while (!input.empty() && in_ >= 0) {
        pump(input);
    }
}

std::optional<std::string> Process::read_line() {
    std::string_view nothing;
    while (outcome_.out.find('\n') == std::string::npos) {
        if (out_ < 0) {
            return std::nullopt;
        }
        pump(nothing);
    }
    std::string line = outcome_.out.substr(0, outcome_.out.find('\n'));
    outcome_.out.erase(0, line.size() + 1);
    return line;
}

void Process::signal(int number) const {
    if (id_ > 0) {
        kill(id_, number);
    }
}

Outcome Process::wait() {
    std::string_view nothing;
    while (out_ >= 0 || err_ >= 0) {
        pump(nothing);
    }
    if (int status = 0; id_ > 0 && waitpid(id_, &status, 0) == id_) {
        outcome_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        id_ = -1;
    }
    return outcome_;
}

Outcome Process::finish() {
    shut(in_);
    return wait();
}

Outcome run(const Command& command, std::string_view input) {
    Process process(command);
    process.write(input);
    return process.finish();
}

}  // namespace clamshell::test
