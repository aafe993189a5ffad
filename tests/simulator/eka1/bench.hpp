#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "epoc/formats/e32.hpp"
#include "epoc/formats/sis.hpp"
#include "simulator/eka1/run_package.hpp"
#include "simulator/screen/frame_buffer.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::eka1::test {

inline constexpr sim::DeviceProfile series5mx = sim::device_profiles[4];
inline constexpr sim::DeviceProfile series7 = sim::device_profiles[9];

epoc::Bytes elf_file_of(const std::string& name, epoc::System system = epoc::System::series80);

/// One of the programs in arm/.
epoc::E32Image specimen(std::string_view name, epoc::System system = epoc::System::series80);

/// Its files are the launcher, the program and the resource file.
epoc::SisPackage package_of(const epoc::E32Image& program, const std::string& launcher = "Clamshell-launcher",
                            epoc::System system = epoc::System::series80);

inline void make_console_program(epoc::E32Image& program) {
    program.uids.uid2 = epoc::uid::console_program;
}

/// A phone on a test bench. Its player sends `events`, then lets every timer run out, then closes.
class Bench final : public sim::Console {
public:
    RunReport run(std::string_view name) {
        const epoc::System system = system_of(options.device);
        epoc::E32Image program = specimen(name, system);
        adjust(program);
        return run(epoc::write_sis(package_of(program, launcher, system)));
    }
    RunReport run(const epoc::Bytes& package);

    /// The text of the exception that ends the run.
    template <typename Program>
    std::string failure_of(const Program& program) {
        try {
            run(program);
        } catch (const std::runtime_error& failure) {
            return failure.what();
        }
        return "it exited cleanly";
    }

    /// The words that the program saved.
    std::vector<int> reported() const;

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override;
    Instant now() const override { return now_; }
    Date today() const override { return date; }
    void show(const Surface& source, std::span<const Rect> changed) override {
        screen.copy_from(source, changed);
    }

    std::string launcher = "Clamshell-launcher";
    std::function<void(epoc::E32Image&)> adjust = [](epoc::E32Image& /*program*/) {};
    /// What lies beside the package, as its ELF file.
    std::optional<epoc::Bytes> elf_file;
    Date date;
    RunOptions options;
    sim::MemoryStorage storage;
    std::deque<Event> events;
    std::vector<std::optional<Milliseconds>> timeouts;
    sim::FrameBuffer screen{options.device};

private:
    Instant now_;
};

}  // namespace clamshell::eka1::test
