#include "simulator/script/command.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/hex.hpp>

#include "simulator/script/key_names.hpp"
#include "simulator/script/pasted_text.hpp"
#include "simulator/script/value_parsing.hpp"
#include "terminal/text.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::array<Named<StorageStatus>, 5> disk_names{{
    {"ok", StorageStatus::ok},
    {"full", StorageStatus::disk_full},
    {"read-only", StorageStatus::read_only},
    {"in-use", StorageStatus::in_use},
    {"failed", StorageStatus::failed},
}};

constexpr std::array<Named<PointerAction>, 7> pointer_names{{
    {"pen down", PointerAction::pen_down},
    {"pen again", PointerAction::pen_down},  // The second press of a double click.
    {"pen move", PointerAction::drag},
    {"pen up", PointerAction::pen_up},
    {"right-click", PointerAction::right_click},
    {"wheel up", PointerAction::wheel_up},
    {"wheel down", PointerAction::wheel_down},
}};

/// Up to the first `#` at or after `from`.
std::string_view uncommented(std::string_view text, std::size_t from = 0) {
    return trimmed(text.substr(0, text.find('#', from)));
}

void expect_nothing(std::string_view rest) {
    if (!uncommented(rest).empty()) {
        throw UsageError("unexpected " + cited(uncommented(rest)) + " at the end of the line");
    }
}

Keystroke named_key(std::string_view rest) {
    if (rest.empty()) {
        throw UsageError("the key's name is missing");
    }
    // Where the name itself must stand, # is that key.
    const std::size_t hash = rest.find('#');
    const bool is_key =
        hash == 0 || (hash != nowhere && hash > 1 && rest[hash - 1] == '+' && rest[hash - 2] != '+');
    const std::string_view name = uncommented(rest, is_key ? hash + 1 : 0);
    if (name.find(' ') != nowhere) {
        throw UsageError(cited(name) + " is not one key; give each its own line, or use type");
    }
    return parse_key_name(name);
}

Keystroke repeating_key(std::string_view rest) {
    const Keystroke stroke = named_key(rest);
    if (is_modifier(stroke.scan)) {
        throw UsageError(key_name(stroke) + " does not repeat; use hold");
    }
    return stroke;
}

Command parse_type(std::string_view rest) {
    line::Keys keys;
    for (const char32_t character : decode_utf8(uncommented(rest))) {
        keys.strokes.push_back(keystroke_for(character));
    }
    if (keys.strokes.empty()) {
        throw UsageError("type needs some text");
    }
    return keys;
}

/// The `count` points that follow `verb`.
std::vector<Point> parse_points(const std::string& verb, std::string_view rest, std::size_t count) {
    std::vector<int> numbers;
    for (rest = uncommented(rest); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        numbers.push_back(parse_int(verb, word, 0, 9999));
        rest = trimmed(rest.substr(word.size()));
    }
    if (numbers.size() != 2 * count) {
        throw UsageError(verb + (count == 1 ? " needs two" : " needs four") + " numbers, as in: " + verb +
                         (count == 1 ? " 320 100" : " 110 205 130 44"));
    }
    std::vector<Point> points;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        points.push_back({numbers[index], numbers[index + 1]});
    }
    return points;
}

Command parse_click(std::string_view rest) {
    const Point at = parse_points("click", rest, 1).front();
    return line::Send{{Event::pen(PointerAction::pen_down, at), Event::pen(PointerAction::pen_up, at)}};
}

Command parse_double_click(std::string_view rest) {
    const Point at = parse_points("double-click", rest, 1).front();
    const Event up = Event::pen(PointerAction::pen_up, at);
    return line::Send{
        {Event::pen(PointerAction::pen_down, at), up, Event::pen(PointerAction::pen_down, at, true), up}};
}

Command parse_drag(std::string_view rest) {
    const std::vector<Point> ends = parse_points("drag", rest, 2);
    return line::Send{{Event::pen(PointerAction::pen_down, ends[0]), Event::pen(PointerAction::drag, ends[1]),
                       Event::pen(PointerAction::pen_up, ends[1])}};
}

/// `name` is one of `pointer_names`.
Command pointer_at(const std::string& name, std::string_view rest) {
    return line::Send{{Event::pen(value_named(pointer_names, name).value(),
                                  parse_points(name, rest, 1).front(), name == "pen again")}};
}

Command parse_pointer(const std::string& verb, std::string_view rest, const std::string& choices) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    const std::string name = verb + " " + lower_case(word);
    if (!value_named(pointer_names, name)) {
        throw UsageError(verb + " is followed by " + choices + ", and then two numbers");
    }
    return pointer_at(name, rest.substr(word.size()));
}

int parse_count(std::string_view verb, std::string_view rest) {
    return parse_int(verb, uncommented(rest), 0, std::numeric_limits<int>::max());
}

Command parse_focus(std::string_view rest) {
    const std::string change = lower_case(uncommented(rest));
    if (change != "lost" && change != "gained") {
        throw UsageError("focus is followed by lost or gained");
    }
    return line::Send{{Event{.code = change == "lost" ? EventCode::focus_lost : EventCode::focus_gained}}};
}

Command parse_shutdown(std::string_view rest) {
    expect_nothing(rest);
    return line::Send{{Event::system(SystemCommand::close)}};
}

/// A file's name may hold a #, so a comment starts only after a space or after ".png".
std::string_view file_name(std::string_view rest) {
    using Quotes = std::pair<std::string_view, std::string_view>;
    for (const auto& [opening, closing] : {Quotes{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}) {
        if (!rest.starts_with(opening)) {
            continue;
        }
        // An apostrophe inside the name does not close it.
        for (auto end = rest.find(closing, opening.size()); end != nowhere;
             end = rest.find(closing, end + 1)) {
            if (uncommented(rest.substr(end + closing.size())).empty()) {
                return rest.substr(opening.size(), end - opening.size());
            }
        }
        if (opening != "'") {
            throw UsageError("the closing quote is missing from the end of the file's name");
        }
    }
    const std::size_t comment = std::min(rest.find(" #"), lower_case(rest).find(".png#"));
    return uncommented(rest, rest.starts_with('#') ? 0 : comment);
}

Command parse_screenshot(std::string_view rest) {
    const std::string_view file = file_name(rest);
    if (file.empty()) {
        throw UsageError("screenshot needs the name of a file");
    }
    return line::Screenshot{std::string(file)};
}

Command parse_state(std::string_view rest) {
    expect_nothing(rest);
    return line::State{};
}

Command parse_save(std::string_view rest) {
    const std::string digits = lower_case(uncommented(rest));
    if (digits == "none" || digits == "empty") {
        return line::Save{digits == "none" ? std::nullopt : std::optional(Bytes{})};
    }
    if (digits.empty() || digits.size() % 2 != 0 || digits.find_first_not_of("0123456789abcdef") != nowhere) {
        throw UsageError("save is followed by none, or by the save's bytes in hexadecimal");
    }
    Bytes bytes;
    boost::algorithm::unhex(digits, std::back_inserter(bytes));
    return line::Save{bytes};
}

StorageStatus named_status(const std::string& verb, std::string_view rest) {
    if (const std::optional<StorageStatus> status = value_named(disk_names, uncommented(rest))) {
        return *status;
    }
    throw UsageError(verb + " is followed by " + names_of(disk_names));
}

struct Verb {
    std::string_view name;
    std::string_view arguments;
    Command (*parse)(std::string_view rest);
};

constexpr auto verbs = std::to_array<Verb>({
    {"key", "NAME", [](auto rest) -> Command { return line::Keys{{named_key(rest)}}; }},
    {"hold", "NAME", [](auto rest) -> Command { return line::Hold{named_key(rest)}; }},
    {"release", "NAME", [](auto rest) -> Command { return line::Release{named_key(rest)}; }},
    {"repeat", "NAME",
     [](auto rest) -> Command { return line::Send{{Event::press(repeating_key(rest), 1)}}; }},
    {"type", "TEXT", parse_type},
    {"paste", "TEXT", [](auto rest) -> Command { return line::Paste{parse_pasted_text(rest)}; }},
    {"click", "X Y", parse_click},
    {"double-click", "X Y", parse_double_click},
    {"right-click", "X Y", [](auto rest) { return pointer_at("right-click", rest); }},
    {"drag", "X1 Y1 X2 Y2", parse_drag},
    {"pen", "down|move|up X Y",
     [](auto rest) { return parse_pointer("pen", rest, "down, again, move or up"); }},
    {"wheel", "up|down X Y", [](auto rest) { return parse_pointer("wheel", rest, "up or down"); }},
    {"wait", "MS", [](auto rest) -> Command { return line::Wait{parse_count("wait", rest)}; }},
    {"slices", "N", [](auto rest) -> Command { return line::Slices{parse_count("slices", rest)}; }},
    {"date", "YYYY-MM-DD",
     [](auto rest) -> Command { return line::Today{parse_date("date", uncommented(rest))}; }},
    {"focus", "lost|gained", parse_focus},
    {"shutdown", "", parse_shutdown},
    {"screenshot", "FILE.png", parse_screenshot},
    {"state", "", parse_state},
    {"device", "NAME", [](auto rest) -> Command { return line::Device{parse_device(uncommented(rest))}; }},
    {"seed", "N", [](auto rest) -> Command { return line::Seed{parse_seed("seed", uncommented(rest))}; }},
    {"start", "[GAME] [OPTIONS]",
     [](auto rest) -> Command { return line::Start{lower_case(uncommented(rest))}; }},
    {"save", "HEX|none|empty", parse_save},
    {"disk", "STATUS", [](auto rest) -> Command { return line::Disk{named_status("disk", rest)}; }},
    {"outcome", "STATUS", [](auto rest) -> Command { return line::Outcome{named_status("outcome", rest)}; }},
    {"pasted", "TEXT", [](auto rest) -> Command { return line::Pasted{parse_pasted_text(rest)}; }},
});

}  // namespace

std::optional<Command> parse_command(std::string_view text) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(" #"));
    if (word.empty()) {
        return std::nullopt;
    }
    const auto* verb = std::ranges::find(verbs, lower_case(word), &Verb::name);
    if (verb == verbs.end()) {
        throw UsageError("unknown command " + cited(word) + "; clamshell --help lists the commands");
    }
    return verb->parse(trimmed(text.substr(word.size())));
}

std::string command_summary() {
    constexpr std::size_t columns = 3;
    constexpr std::size_t column_width = 25;
    std::string text;
    for (std::size_t index = 0; index < verbs.size(); ++index) {
        const std::string entry =
            "  " + std::string(verbs[index].name) + " " + std::string(verbs[index].arguments);
        const bool ends_line = (index + 1) % columns == 0 || index + 1 == verbs.size();
        text += entry +
                (ends_line ? "\n" : std::string(column_width - std::min(entry.size(), column_width), ' '));
    }
    return text + "A STATUS is " + names_of(disk_names) + ".\n";
}

std::optional<std::string> pointer_line(const Event& event) {
    const auto* found = std::ranges::find(pointer_names, event.action, &Named<PointerAction>::value);
    if (found == pointer_names.end()) {
        return std::nullopt;
    }
    return std::string(event.repeats > 0 ? "pen again" : found->name) + " " +
           std::to_string(event.position.x) + " " + std::to_string(event.position.y);
}

std::string save_text(const std::optional<Bytes>& save) {
    if (!save || save->empty()) {
        return save ? "empty" : "none";
    }
    std::string text;
    boost::algorithm::hex_lower(*save, std::back_inserter(text));
    return text;
}

std::string_view disk_text(StorageStatus status) {
    const auto* found = std::ranges::find(disk_names, status, &Named<StorageStatus>::value);
    return found == disk_names.end() ? "ok" : found->name;
}

}  // namespace clamshell::sim
