#include "core/ui/menu.hpp"

#include "core/base/wrap.hpp"
#include "platform/limit.hpp"

namespace clamshell::ui {

void Menu::add_pane(const char* title) {
    if (panes_.full()) {
        stop_at_limit("menu panes", most_panes);
    }
    panes_.push_back({title, {}});
}

void Menu::add_item(const Item& item) {
    if (panes_.back().items.full()) {
        stop_at_limit("items in a pane", most_items);
    }
    panes_.back().items.push_back(item);
}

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

}  // namespace clamshell::ui
