#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "platform/clock.hpp"
#include "platform/date.hpp"
#include "platform/event.hpp"
#include "simulator/screen/device_profile.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::sim {

inline constexpr Milliseconds longest_wait = std::numeric_limits<Milliseconds>::max();

inline constexpr Keystroke paste_key = strike(key_for('v'), Modifiers::ctrl);

/// What a script's lines say.
namespace line {

/// `key` and `type`.
struct Keys {
    std::vector<Keystroke> strokes;
};
struct Hold {
    Keystroke stroke;
};
struct Release {
    Keystroke stroke;
};
/// `repeat`, `focus`, `shutdown` and the pointer's lines.
struct Send {
    std::vector<Event> events;
};
struct Paste {
    std::string text;
};
struct Wait {
    Milliseconds duration;
};
struct Slices {
    int count;
};
struct Screenshot {
    std::string file;
};
struct State {};
/// What the last command's attempt to save met, and later ones will.
struct Outcome {
    StorageStatus status;
};
/// What the last command found on the clipboard.
struct Pasted {
    std::string text;
};
/// This may open a script, or come later.
struct Today {
    Date date;
};

// These open a script.
struct Device {
    DeviceProfile profile;
};
struct Seed {
    std::uint32_t seed;
};
/// The game and its options, as a command line gives them.
struct Start {
    std::string words;
};
struct Save {
    std::optional<Bytes> bytes;
};
struct Disk {
    StorageStatus status;
};

}  // namespace line

using Command = std::variant<line::Keys, line::Hold, line::Release, line::Send, line::Paste, line::Wait,
                             line::Slices, line::Screenshot, line::State, line::Outcome, line::Pasted,
                             line::Today, line::Device, line::Seed, line::Start, line::Save, line::Disk>;

/// Nothing for a blank line or a comment. Throws UsageError.
std::optional<Command> parse_command(std::string_view text);

/// Every command with its arguments, for the help.
std::string command_summary();

/// The line that sends this one pointer event, if there is such a line.
std::optional<std::string> pointer_line(const Event& event);

// The arguments of `save`, and of `disk` or `outcome`, as `parse_command` reads them.
std::string save_text(const std::optional<Bytes>& save);
std::string_view disk_text(StorageStatus status);

}  // namespace clamshell::sim
