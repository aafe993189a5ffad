#include "core/shell/dialogs/help_dialog.hpp"

#include <utility>

#include "core/base/wrap.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::shell {

using namespace ui;

namespace {

constexpr int line_height = 14;
constexpr int least_lines = 10;
constexpr int picture_lines = 3;
constexpr int page_width = 432;
constexpr int key_column = 122;

// The frame's own lines go before these.
constexpr HelpPage general_page{"Help: getting around",
                                "Esc\tCancels\n"
                                "^N, ^B\tNew game; set up another kind of game\n"
                                "^D\tShows this game's ID, or plays another ID\n"
                                "^C, ^V\tCopy the ID or the result; open a pasted one\n"
                                "^L, ^S\tThe calendar; statistics\n"
                                "^K\tSettings, such as the coach, motion and sound\n"
                                "^W, ^E\tHome; save and exit\n",
                                Audience::keyboard};

constexpr HelpPage sharing_page{
    "Daily games and sharing",
    "Each day's games are the same for everyone. Your streak is the number of days that you have won in a "
    "row. The calendar shows how each day went, and opens any that you missed.\n"
    "\n"
    "Share sends your result, which gives nothing away, and an ID that deals the same game to a friend.\n"
    "\n"
    "Playing a game again is practice, and is not counted. Games save themselves, and open where you left "
    "them.\n"};

// The device's lines go before these.
constexpr HelpPage about_page{
    "About Clamshell",
    "\n"
    "Classic games for Series 80 Communicators and Psions.\n"
    "Master follows a game first written in OPL, and Pairs one first written in Bash.\n"
    "The optimal player of Pairs uses the rule of Zwick and Paterson (1993).\n"
    "Clamshell is free software, under the MIT licence.\n"};

Text name_keys(std::string_view keys, const Device& device) {
    if (keys == "Tab") {
        return Shortcut{Key::tab}.text(device);
    }
    Text names;
    for (const char letter : keys) {
        if (letter == '^') {
            names = {"{}{}", {names, Shortcut{.ctrl = true}.text(device)}};
        } else {
            names.append(letter);
        }
    }
    return names;
}

}  // namespace

FixedVector<const HelpPage*, 20> HelpDialog::pages() const {
    FixedVector<const HelpPage*, 20> pages;
    const auto add = [&](const HelpPage& page) {
        if (is_for(page.audience, shell().device())) {
            pages.push_back(&page);
        }
    };
    for (const GameInfo* game : shell().catalogue()) {
        std::for_each(game->help.begin(), game->help.end(), add);
    }
    add(sharing_page);
    add(general_page);
    add(about_page);
    return pages;
}

template <class Take>
void HelpDialog::for_each_paragraph(const Text& report, Take take) const {
    const char* before = &page() == &general_page ? shell().frame().habits().guide : "";
    for (std::string_view rest : {&page() == &about_page ? report.c_str() : before, page().lines}) {
        while (!rest.empty()) {
            const auto* const end = std::find(rest.begin(), rest.end(), '\n');
            const auto* const tab = std::find(rest.begin(), end, '\t');
            take(std::string_view(rest.begin(), tab != end ? tab : rest.begin()),
                 std::string_view(tab != end ? tab + 1 : rest.begin(), end));
            rest = {end + 1, rest.end()};
        }
    }
}

HelpDialog::Lines HelpDialog::lines(const Text& report, int width) const {
    Lines lines;
    while (page().draw_picture != nullptr && lines.size() < picture_lines) {
        lines.push_back({});
    }
    for_each_paragraph(report, [&](std::string_view key, std::string_view words) {
        const int indent = key.empty() ? 0 : width < 2 * key_column ? 12 : key_column;
        if (indent > 0 && indent < key_column) {
            lines.push_back({std::exchange(key, {}), {}, width});
        }
        do {
            lines.push_back({std::exchange(key, {}), take_line(words, fonts::body, width - indent), indent});
        } while (!words.empty());
    });
    return lines;
}

Text HelpDialog::report() const {
    static constexpr std::array modes{"4096 colours", "65536 colours", "16 greys", "256 colours"};
    const Device& device = shell().device();
    return {has_keys() ? "Version\t" CLAMSHELL_VERSION "\nScreen\t{}×{}, {}{}\nLast key\t{}\n"
                       : "Version " CLAMSHELL_VERSION "\n",
            {device.screen.width, device.screen.height, modes[static_cast<int>(device.format)],
             device.pen ? ", pen" : "", static_cast<int>(last_key_)}};
}

View& HelpDialog::showing(const GameInfo* game) {
    const auto all = pages();
    const auto* first = std::find_if(all.begin(), all.end(), [game](const HelpPage* page) {
        return game == nullptr || std::any_of(game->help.begin(), game->help.end(),
                                              [page](const HelpPage& own) { return &own == page; });
    });
    return turn_to(static_cast<int>(first - all.begin()));
}

void HelpDialog::speak(Speech& speech) const {
    for_each_paragraph(report(), [&](std::string_view key, std::string_view words) {
        speech.say(name_keys(key, shell().device()));
        speech.say(words);
    });
}

void HelpDialog::handle_key(Key key) {
    const Point step = direction_of(key);
    if (step.x != 0) {
        turn_to(page_ + step.x);
    } else if (step.y != 0 || key == Key::page_up || key == Key::page_down) {
        read_on(step.y < 0 || key == Key::page_up ? -1 : 1);
    }
}

View& HelpDialog::turn_to(int page) {
    page_ = wrapped(page, 0, pages().size() - 1);
    return *this;
}

void HelpDialog::read_on(int way) {
    if (!shell().turn_page(way)) {
        turn_to(page_ + way);
    }
}

void HelpDialog::draw(Scene& scene, const Layout& layout) const {
    const Size room = layout.room();
    const Text report = this->report();
    const Lines lines = this->lines(report, std::min(page_width, room.width));
    // Under a pen the buttons must stay where they are from page to page.
    const int least =
        (least_lines + (layout.device.pen ? layout.device.screen.height / 130 : 0)) * line_height;
    Rect area = draw_dialog(
        scene, layout,
        Text(room.width < wide_dialog ? "{}" : "{} · {}/{}", {title(), page_ + 1, pages().size()}),
        {page_width, std::max(lines.size() * line_height, std::min(least, room.height))});
    if (page().draw_picture != nullptr) {
        page().draw_picture(scene, Rect(area).cut_top(picture_lines * line_height - 2));
    }
    for (const auto& [key, words, indent] : lines) {
        Rect line = area.cut_top(line_height);
        if (is_scrolled_away(scene, line)) {
            continue;
        }
        if (const Rect column = line.cut_left(indent); !key.empty()) {
            scene.text(column, name_keys(key, layout.device), fonts::bold, theme::main);
        }
        scene.text(line, words, fonts::body);
    }
}

}  // namespace clamshell::shell
