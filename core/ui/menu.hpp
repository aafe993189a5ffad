#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/ui/frame.hpp"
#include "platform/keys.hpp"

namespace clamshell::ui {

/// A menu bar with one pane hanging from it.
class Menu {
public:
    struct Item {
        int id = 0;
        const char* label = "";
        const char* shortcut = "";
        bool available = true;
    };

    enum class Tap : std::uint8_t { moved, picked, outside };

    /// Keeps the selection, so that a menu that is filled again opens where it was left.
    void clear() { panes_.clear(); }
    void add_pane(const char* title) { panes_.push_back({title, {}}); }
    void add_item(const Item& item) { panes_.back().items.push_back(item); }

    const Item& selected() const { return panes_[pane()].items[item()]; }

    /// Arrows move, and a letter goes to the next item that starts with it.
    void handle_key(Key key);
    Tap handle_tap(int index);
    void draw(Scene& scene, const FrameLayout& layout) const;

private:
    static constexpr int max_items = 8;

    struct Pane {
        const char* title = "";
        FixedVector<Item, max_items> items;
    };

    int pane() const { return std::min(pane_, panes_.size() - 1); }
    int item() const { return std::min(item_, panes_[pane()].items.size() - 1); }
    void draw_pane(Scene& scene, Point corner) const;

    FixedVector<Pane, 4> panes_;
    int pane_ = 0;
    int item_ = 0;
};

}  // namespace clamshell::ui
