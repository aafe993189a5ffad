#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/ui/shortcut.hpp"

namespace clamshell::ui {

/// A menu bar with one pane hanging from it. The frame draws it.
class Menu {
public:
    static constexpr int most_panes = 6;
    static constexpr int most_items = 20;

    struct Item {
        int id = 0;
        const char* label = "";
        Shortcut shortcut{};
        bool available = true;
    };

    struct Pane {
        const char* title = "";
        FixedVector<Item, most_items, "items in a pane"> items;
    };

    enum class Tap : std::uint8_t { moved, picked, outside };

    // Hotspots: the items of the open pane count from 0.
    static constexpr int outside_spot = -1;
    static constexpr int first_title_spot = 100;

    /// Keeps the selection, so that a menu that is filled again opens where it was left.
    void clear() { panes_.clear(); }
    void add_pane(const char* title) { panes_.push_back({title, {}}); }
    void add_item(const Item& item) { panes_.back().items.push_back(item); }

    std::span<const Pane> panes() const { return panes_.all(); }
    int pane() const { return std::min(pane_, panes_.size() - 1); }
    int item() const { return std::min(item_, panes_[pane()].items.size() - 1); }
    const Item& selected() const { return panes_[pane()].items[item()]; }

    void select(int pane, int item) {
        pane_ = pane;
        item_ = item;
    }
    /// Arrows move, and a letter goes to the next item that starts with it.
    void handle_key(Key key);
    Tap handle_tap(int index);

private:
    FixedVector<Pane, most_panes, "menu panes"> panes_;
    int pane_ = 0;
    int item_ = 0;
};

}  // namespace clamshell::ui
