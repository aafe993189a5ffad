#include "core/games/master/views/code_list_dialog.hpp"

#include "core/games/board/pieces.hpp"
#include "core/games/board/words.hpp"

namespace clamshell::master {

using namespace shell;
using namespace ui;

int CodeListDialog::columns() const {
    static constexpr std::array by_pegs{most_columns, 6, 5, 4, 3};
    return by_pegs[space_.pegs - min_pegs];
}

View& CodeListDialog::showing(CodeSpace space, std::span<const Turn> turns) {
    space_ = space;
    turns_ = turns;
    turn_to(0);
    return *this;
}

// The walk goes only forwards, so an earlier page is found from the start.
void CodeListDialog::turn_to(int first) {
    if (first == 0 || first < walked_) {
        walk_.start(space_, turns_, static_cast<int>(turns_.size()), CodeWalk::Stops::codes);
        walked_ = 0;
    }
    first_ = first;
    page_.clear();
    ready_ = false;
}

void CodeListDialog::work() {
    // The slice that ends a page also draws it.
    Work work = slice_work / 4;
    while (page_.size() < page_size() && walked_ < total() && walk_.next(work)) {
        if (walked_++ >= first_) {
            page_.push_back(walk_.code(0));
        }
    }
    ready_ = page_.size() == page_size() || walked_ == total();
}

Refusal CodeListDialog::refusal(const Command& command) const {
    if (command == commands::previous && first_ == 0) {
        return "This is the first page";
    }
    if (command == commands::next && first_ + page_size() >= total()) {
        return counter_.done() ? "This is the last page" : "Still counting";
    }
    return nullptr;
}

void CodeListDialog::run(const Command& command) {
    turn_to(first_ + (command == commands::next ? page_size() : -page_size()));
}

void CodeListDialog::handle_key(Key key) {
    const Point arrow = direction_of(key);
    if (arrow.x + arrow.y > 0 || key == Key::page_down || key == Key::space) {
        shell().run(commands::next);
    } else if (arrow.x + arrow.y < 0 || key == Key::page_up) {
        shell().run(commands::previous);
    } else if (letter_of(key) == 'L') {
        shell().run(commands::dismiss);
    }
}

Text CodeListDialog::range() const {
    if (!counter_.done()) {
        return "counting";
    }
    return total() <= page_size()
               ? text_of(total())
               : Text("{} to {} of {}", {first_ + 1, std::min(first_ + page_size(), total()), total()});
}

void CodeListDialog::draw(Scene& scene, const Layout& layout) const {
    constexpr int least_gap = 10;
    const Size room = layout.room();
    const bool wide = room.width >= wide_dialog;
    const int width = std::min(room.width, room.height >= 300 ? 540 : 432);
    const int across = wide ? columns() : (width + least_gap) / (space_.pegs * 20 + least_gap);
    const int pitch = std::min(
        {(width - (across - 1) * least_gap) / (across * space_.pegs), room.height / rows, wide ? 24 : 20});
    const int row_height = std::min(room.height / rows, pitch + 5);
    const int down = std::max((std::min(page_size(), total()) + across - 1) / across, rows);
    Rect area = draw_dialog(scene, layout, Text(wide ? "{}: {}" : "{}", {title(), range()}),
                            {width, down * row_height + (wide ? 0 : 16)});
    if (!wide) {
        scene.text(area.cut_top(16), range(), fonts::body);
    }
    const int stride = (width - space_.pegs * pitch) / std::max(across - 1, 1);
    Point corner{area.left, area.top + (row_height - pitch) / 2};
    int row = 0;
    for (const Code code : in_view()) {
        draw_code(scene, Rect::at(corner, {space_.pegs * pitch, pitch}).moved(0, row * row_height), code,
                  space_.pegs, theme::paper);
        if (++row == down) {
            row = 0;
            corner.x += stride;
        }
    }
    if (in_view().empty()) {
        scene.text(area, ready_ ? "No code fits every reply." : "Looking...", fonts::body, theme::quiet_ink,
                   Align::centre);
    }
}

void CodeListDialog::speak(Speech& speech) const {
    speech.say(range());
    for (const Code code : in_view()) {
        speech.say(in_words(code, space_.pegs));
    }
}

void CodeListDialog::describe(Description& out) const {
    const auto codes = out.array("codes");
    for (const Code code : in_view()) {
        describe_code(out, no_key, code, space_.pegs);
    }
}

}  // namespace clamshell::master
