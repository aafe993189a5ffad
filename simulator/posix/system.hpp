#pragma once

#include <csignal>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <thread>

#include "simulator/posix/latch.hpp"
#include "simulator/script/source.hpp"
#include "simulator/storage/folder.hpp"

// All that the simulator asks of the operating system beyond the C++ library and SDL.
namespace clamshell::sim {

std::unique_ptr<Folder> folder_at(const std::filesystem::path& path);

/// `$XDG_STATE_HOME/clamshell`, or what the XDG specification puts in its place.
std::filesystem::path default_state_folder();

/// Reads a leading `~` as the home folder. A shell leaves it alone in `--state-dir=~/games`.
std::filesystem::path with_home(const std::string& path);

/// The absolute name that `path` comes to once every link is followed, whether or not that file exists.
std::filesystem::path follow_links(const std::filesystem::path& path);

/// Keeps a file that is opened later from taking the place of a standard stream that is closed.
void reserve_standard_streams();

bool input_is_terminal();

/// "-" is standard input. A stop signal cancels a blocked read. Throws std::runtime_error.
std::unique_ptr<Source> open_source(const std::filesystem::path& path);

/// While it lives, SIGTERM, SIGINT and SIGHUP only request a stop, and a closed pipe or a limit on file
/// size is only a write that fails. A process that is still there five seconds after the request is ended.
class SignalCatcher {
public:
    SignalCatcher();
    ~SignalCatcher();
    SignalCatcher(const SignalCatcher&) = delete;
    SignalCatcher& operator=(const SignalCatcher&) = delete;

private:
    std::map<int, struct sigaction> former_;
};

bool stop_requested();

/// While it lives, a stop request calls `on_stop` from another thread. It sleeps until then.
class StopWatcher {
public:
    explicit StopWatcher(std::function<void()> on_stop);
    ~StopWatcher();

private:
    Latch finished_;
    std::thread thread_;
};

}  // namespace clamshell::sim
