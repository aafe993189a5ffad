#include "simulator/tester/program_run.hpp"

#include <stdexcept>

#include "core/ui/assets.hpp"

namespace clamshell::sim {

ProgramRun::ProgramRun(const DeviceProfile& device, std::uint32_t seed, Storage& storage,
                       const DriveMap& drives)
    : drives_(drives, device, ui::program_badge.name),
      player_(script_, {.device = device}),
      host_(listener_, storage, device, seed),
      thread_([this] {
          program_.run(host_);
          closed_ = true;
          give(Turn::caller);
      }) {
    await(Turn::caller);
}

ProgramRun::~ProgramRun() {
    ended_ = true;
    give(Turn::program);
    thread_.join();
}

void ProgramRun::play(const std::string& lines) {
    check_open();
    unread_ = lines + "\n";
    give(Turn::program);
    await(Turn::caller);
    player_.throw_if_failed();
}

std::string ProgramRun::state_line() const {
    check_open();
    return host_.state_line();
}

void ProgramRun::check_open() const {
    if (closed_) {
        throw std::runtime_error("the program has closed; restart it");
    }
}

std::optional<std::size_t> ProgramRun::read(std::span<char> into) {
    if (unread_.empty() && !ended_) {
        give(Turn::caller);
        await(Turn::program);
    }
    const std::size_t count = unread_.copy(into.data(), into.size());
    unread_.erase(0, count);
    return count;
}

void ProgramRun::give(Turn turn) {
    const std::scoped_lock lock(mutex_);
    turn_ = turn;
    turned_.notify_one();
}

void ProgramRun::await(Turn turn) {
    std::unique_lock lock(mutex_);
    turned_.wait(lock, [&] { return turn_ == turn; });
}

}  // namespace clamshell::sim
