#include "core/ui/menu.hpp"

#include "core/base/wrap.hpp"

namespace clamshell::ui {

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
