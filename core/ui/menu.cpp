#include "core/ui/menu.hpp"

#include "core/base/wrap.hpp"

namespace clamshell::ui {
namespace {

constexpr int item_height = 20;
constexpr int pane_width = 204;
constexpr int padding = 10;

// Hotspots: the items count from 0.
constexpr int outside_spot = -1;
constexpr int first_title_spot = 100;

}  // namespace

void Menu::handle_key(Key key) {
    const Point step = direction_of(key);
    if (step.x != 0) {
        pane_ = wrapped(pane() + step.x, 0, panes_.size() - 1);
        item_ = 0;
        return;
    }
    const auto& items = panes_[pane()].items;
    item_ = wrapped(item() + step.y, 0, items.size() - 1);
    for (int tried = 0, next = item_; tried < items.size(); ++tried) {
        next = wrapped(next + 1, 0, items.size() - 1);
        if (items[next].label[0] == letter_of(key)) {
            item_ = next;
            break;
        }
    }
}

Menu::Tap Menu::handle_tap(int index) {
    if (index == outside_spot) {
        return Tap::outside;
    }
    if (index >= first_title_spot) {
        pane_ = index - first_title_spot;
        item_ = 0;
        return Tap::moved;
    }
    item_ = index;
    return Tap::picked;
}

void Menu::draw(Scene& scene, const FrameLayout& layout) const {
    Rect bar = layout.title;
    scene.recede(bar);
    scene.hotspot(layout.application, outside_spot);
    scene.fill(bar, theme::panel);
    scene.fill(bar.cut_bottom(1), theme::main);
    for (int index = 0; index < panes_.size(); ++index) {
        const Rect tab = bar.cut_left(fonts::bold.width(panes_[index].title) + 2 * padding + 2);
        const bool open = index == pane();
        if (open) {
            scene.fill(tab, theme::deep);
            draw_pane(scene, {tab.left, tab.bottom});
        }
        scene.text(tab, panes_[index].title, fonts::bold, open ? theme::paper : theme::ink, Align::centre);
        scene.hotspot(tab, first_title_spot + index);
    }
}

void Menu::draw_pane(Scene& scene, Point corner) const {
    const auto& items = panes_[pane()].items;
    Rect area = Rect::at(corner, {pane_width, items.size() * item_height + 6});
    scene.box(area, theme::paper, theme::deep);
    area = area.inset(3, 3);
    for (int index = 0; index < items.size(); ++index) {
        const Rect row = area.cut_top(item_height);
        Colour colour = items[index].available ? theme::ink : theme::dimmed_ink;
        if (index == item()) {
            scene.fill(row, theme::main);
            colour = items[index].available ? theme::paper : theme::rule;
        }
        Rect line = row.inset(padding - 2, 0);
        scene.text(line.cut_right(48).moved(0, 1), items[index].shortcut, fonts::body, colour, Align::right);
        scene.text(line, items[index].label, fonts::bold, colour);
        scene.hotspot(row, index);
    }
}

}  // namespace clamshell::ui
