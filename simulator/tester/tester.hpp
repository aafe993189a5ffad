#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/surface.hpp"
#include "platform/tone.hpp"
#include "simulator/drives/drive_map.hpp"
#include "simulator/drives/temporary_folder.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell {

namespace sim {
class ProgramRun;
}

/// Lets a test drive the program's own `program_main`, on a clock that only `wait` moves. Each action returns
/// once the program is idle, and throws if it is wrong or the program has closed. There can be one at a time.
class Tester {
public:
    struct Start {
        std::string device = "series80";  ///< As for --device.
        std::uint32_t seed = 1;
        std::optional<sim::Bytes> save{};
        /// As for --drive: {{'D', folder}}. Unless it is named, drive C is empty and goes with the Tester.
        sim::DriveMap drives{};
    };

    Tester();
    explicit Tester(Start start);
    ~Tester();

    // Keys have the names that they have in a script, such as "Enter" or "Ctrl+N".
    void press(const std::string& key) { play("key " + key); }
    void hold(const std::string& key) { play("hold " + key); }
    void release(const std::string& key) { play("release " + key); }
    void type(const std::string& text) { play("type " + text); }
    void tap(Point at) { play("click " + std::to_string(at.x) + " " + std::to_string(at.y)); }
    void wait(Milliseconds time) { play("wait " + std::to_string(time)); }
    /// Any lines of a script, but for `state` and those that open one.
    void play(const std::string& lines);

    /// Closes the program, which saves, and starts it afresh. Its static objects are new too.
    void restart();

    bool closed() const;
    /// The state line, which is JSON.
    std::string state() const;
    /// Whether the screen's pixels spell `text`, on one line and in any of the fonts.
    bool shows(const std::string& text) const;
    Colour pixel(Point at) const;
    /// All that have sounded since the program started.
    const std::vector<Tone>& beeps() const;
    /// What the program last wrote.
    const std::optional<sim::Bytes>& save() const { return storage_.save; }
    /// The folder that stands for a drive. Throws if there is no such drive.
    const std::filesystem::path& drive(char letter = 'C') const { return start_.drives.at(letter); }

private:
    Start start_;
    sim::TemporaryFolder own_drive_;
    sim::MemoryStorage storage_;
    std::unique_ptr<sim::ProgramRun> run_;
};

}  // namespace clamshell
