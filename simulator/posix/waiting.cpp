#include <fcntl.h>
#include <poll.h>

#include <array>
#include <string_view>

#include "simulator/posix/system.hpp"

namespace clamshell::sim {
namespace {

/// Never destroyed, since a signal can arrive while the process exits.
Latch& stop_latch() {
    static auto* const latch = new Latch;
    return *latch;
}

/// How long a program has to come back to its loop and save.
constexpr unsigned seconds_to_stop = 5;

void give_up(int /*signal*/) {
    constexpr std::string_view message =
        "The program did not stop within 5 seconds of the signal, so it was ended without saving.\n";
    alarm(1);  // The write may block, and this alarm is fatal.
    [[maybe_unused]] const ssize_t count = write(STDERR_FILENO, message.data(), message.size());
    _exit(1);
}

void request_stop(int /*signal*/) {
    if (!stop_latch().raised()) {
        struct sigaction action {};
        action.sa_handler = give_up;
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER);
        sigaction(SIGALRM, &action, nullptr);
        alarm(seconds_to_stop);
    }
    stop_latch().raise();
}

/// False if `timeout` passed with nothing to read and no stop requested.
bool wait_for(int descriptor, int timeout = -1) {
    std::array<pollfd, 2> either{{{descriptor, POLLIN, 0}, {stop_latch().descriptor(), POLLIN, 0}}};
    return uninterrupted([&] { return poll(either.data(), either.size(), timeout); }) != 0;
}

class FileSource final : public Source {
public:
    explicit FileSource(const std::filesystem::path& path)
        : name_(path == "-" ? "standard input" : path.string()) {
        if (const std::error_code error =
                file_.adopt(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC))) {
            throw std::system_error(error, "cannot read " + name_);
        }
        if ((fcntl(file_.get(), F_GETFL) & O_ACCMODE) == O_WRONLY) {
            throw std::runtime_error("cannot read " + name_ + ": it is closed");
        }
    }

    std::optional<std::size_t> read(std::span<char> into) override {
        while (wait_for(file_.get()) && !stop_requested()) {
            if (const ssize_t count = ::read(file_.get(), into.data(), into.size()); count >= 0) {
                return static_cast<std::size_t>(count);
            }
            if (const std::error_code error = last_error(); errno != EINTR && errno != EAGAIN) {
                throw std::system_error(error, "cannot read " + name_);
            }
        }
        return std::nullopt;
    }

    bool ready(Milliseconds patience) override { return wait_for(file_.get(), patience); }

private:
    std::string name_;
    Descriptor file_;
};

}  // namespace

void reserve_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            // Opened the wrong way round, so that using it still fails.
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

bool input_is_terminal() {
    return isatty(STDIN_FILENO) != 0;
}

std::unique_ptr<Source> open_source(const std::filesystem::path& path) {
    return std::make_unique<FileSource>(path);
}

SignalCatcher::SignalCatcher() {
    stop_latch();
    for (const int number : {SIGTERM, SIGINT, SIGHUP, SIGPIPE, SIGXFSZ}) {
        sigaction(number, nullptr, &former_[number]);
        const bool under_nohup = number == SIGHUP && former_[number].sa_handler == SIG_IGN;
        const bool ignored = under_nohup || number == SIGPIPE || number == SIGXFSZ;

        // Without SA_RESTART, so that a write to a full pipe gives up.
        struct sigaction action {};
        action.sa_handler = ignored ? SIG_IGN : request_stop;
        sigaction(number, &action, nullptr);
    }
}

SignalCatcher::~SignalCatcher() {
    // A signal often comes twice, and the second must not spoil a clean exit.
    if (!stop_requested()) {
        for (const auto& [number, action] : former_) {
            sigaction(number, &action, nullptr);
        }
    }
}

bool stop_requested() {
    return stop_latch().raised();
}

StopWatcher::StopWatcher(std::function<void()> on_stop) {
    thread_ = std::thread([this, on_stop = std::move(on_stop)] {
        wait_for(finished_.descriptor());
        if (stop_requested()) {
            on_stop();
        }
    });
}

StopWatcher::~StopWatcher() {
    finished_.raise();
    thread_.join();
}

}  // namespace clamshell::sim
