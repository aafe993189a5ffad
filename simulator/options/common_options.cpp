#include "simulator/options/common_options.hpp"

#include "simulator/posix/system.hpp"
#include "simulator/script/command.hpp"
#include "simulator/script/value_parsing.hpp"
#include "terminal/text.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {

namespace po = boost::program_options;

namespace {

DriveMap parse_drives(const std::vector<std::string>& texts) {
    DriveMap drives;
    for (const std::string& text : texts) {
        const char letter = static_cast<char>(text[0] & ~0x20);
        if (text.size() < 3 || text[1] != '=' || letter < 'A' || letter > 'Z') {
            throw UsageError("--drive takes a letter from A to Z and a folder, as in D=card, not " +
                             cited(text));
        }
        const std::filesystem::path folder = with_home(text.substr(2));
        if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
            throw UsageError("--drive cannot use " + folder.string() + ": " +
                             (error ? error.message() : "it is not a folder"));
        }
        if (!drives.emplace(letter, folder).second) {
            throw UsageError(std::string("--drive names drive ") + letter + " twice");
        }
    }
    return drives;
}

}  // namespace

po::options_description simulator_options() {
    po::options_description simulator("The simulator", help_width);
    auto add = simulator.add_options();
    add("device", value_called("NAME"),
        "series80 (640x240, the default); Nokia's 9210, 9210i, 9290, 9300, 9300i or 9500 (640x200); Psion's "
        "5mx (640x240), revo (480x160) or series7 (640x480); "
        "or phone (234x450)");
    add("scale", value_called("N"), "window pixels to one of the device's, 1 to 16");
    add("fullscreen", "fill the display");
    add("bare", "show the screen alone, without the device around it");
    add("seed", value_called("N"), "make all that is random repeatable");
    add("date", value_called("YYYY-MM-DD"),
        "today's date (default: the local date, or 2000-01-01 when headless)");
    add("state-dir", value_called("DIR"), "keep the save here (default $XDG_STATE_HOME/clamshell)");
    add("drive", po::value<std::vector<std::string>>()->value_name("LETTER=DIR"),
        "let this folder be that drive of the device; repeat it for more drives (default: drive C is "
        "drive-c in the state folder)");
    add("help,h", "show this help");
    add("version", "show the version");
    return simulator;
}

po::options_description script_options(const std::string& title) {
    po::options_description driving(title, help_width);
    auto add = driving.add_options();
    add("script", value_called("FILE"), "play this script; - is standard input");
    add("headless",
        "no window, a virtual clock, and no save unless --state-dir is given; without --script, read "
        "standard input");
    add("record", value_called("FILE"), "write what is played as a script");
    add("trace", "print each event on standard error, as OPL's GETEVENT32 would report it");
    return driving;
}

std::optional<std::filesystem::path> path_in(const GivenOptions& given, const std::string& option) {
    const std::optional<std::string> text = given.text(option);
    return text ? std::optional(with_home(*text)) : std::nullopt;
}

Options to_options(const GivenOptions& given) {
    constexpr int max_scale = 16;
    Options options;
    options.help = given.has("help");
    options.version = given.has("version");
    if (options.help || options.version) {
        return options;
    }

    if (const auto device = given.text("device")) {
        options.device = parse_device(*device);
        options.device_given = true;
    }
    if (const auto seed = given.text("seed")) {
        options.seed = parse_seed("--seed", *seed);
    }
    if (const auto date = given.text("date")) {
        options.date = parse_date("--date", *date);
    }
    options.state_folder = path_in(given, "state-dir");
    options.drives = parse_drives(given.texts("drive"));

    options.window.scale = given.number("scale", 1, max_scale);
    options.window.fullscreen = given.has("fullscreen");
    options.window.bare = given.has("bare");

    options.headless = given.has("headless");
    if (!options.state_folder && !options.headless) {
        options.state_folder = default_state_folder();
    }
    options.trace = given.has("trace");
    options.script = path_in(given, "script");
    if (options.headless && !options.script) {
        options.script = "-";
    }
    options.record = path_in(given, "record");
    return options;
}

std::string help_notes(const std::string& own_keys, const std::string& examples) {
    return "\nKeys: F1-F4 command buttons, F5 help, F10 menu, Esc cancel," + own_keys +
           "F11 or Alt+Enter full screen, F12 screenshot.\n\nScript commands, one a line:\n" +
           std::string(command_summary()) + examples +
           "\nExit status: 0, or 2 for a wrong option or script line, or 1 for other failures.\n";
}

}  // namespace clamshell::sim
