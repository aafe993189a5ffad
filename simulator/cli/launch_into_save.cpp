#include "simulator/cli/launch_into_save.hpp"

#include "simulator/games/native_app.hpp"
#include "simulator/session/native_host.hpp"
#include "terminal/output.hpp"

namespace clamshell::sim {
namespace {

/// Keeps what the native core paints off the screen.
class HiddenConsole final : public ConsoleFilter {
public:
    using ConsoleFilter::ConsoleFilter;

    void show(const Surface& /*screen*/, std::span<const Rect> /*changed*/) override {}
};

}  // namespace

std::optional<MemoryStorage> launch_into_save(const shell::Launch& launch, const DeviceProfile& device,
                                              std::uint32_t seed, Console& console, Storage& storage,
                                              std::ostream& err) {
    if (!launch.wants_game()) {
        return std::nullopt;
    }
    storage.lock();
    const MemoryStorage before = MemoryStorage::copy_of(storage);
    MemoryStorage after;
    after.save = before.save;
    HiddenConsole hidden(console);
    NativeHost host(hidden, after, device, seed);
    const auto app = make_app(host, launch);
    start_program(*app);
    finish_program(*app);

    after.condition = before.condition;
    if (after.condition == StorageStatus::ok && after.saves_set_aside > 0) {
        after.condition = storage.set_aside();
        complain(err, std::string(app->notice()));
    }
    if (after.condition == StorageStatus::ok && after.save && after.save != before.save) {
        after.condition = storage.write(*after.save);
    }
    storage.unlock();
    return after.condition == StorageStatus::ok ? std::nullopt : std::optional(after);
}

}  // namespace clamshell::sim
