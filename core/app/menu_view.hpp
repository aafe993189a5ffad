#pragma once

#include "core/app/view.hpp"
#include "core/ui/menu.hpp"

namespace clamshell::app {

class MenuView final : public View {
public:
    using View::View;

    /// Returns whether it has any items.
    bool fill(const MenuBar& bar);
    /// Moves to the item that has this shortcut, if there is one.
    void select(ui::Shortcut shortcut);

    Actions actions() const override;
    void run(const Command& command) override;
    void handle_key(Key key) override { menu_.handle_key(key); }
    void handle_tap(int spot) override;

    const char* title() const override { return "Menu"; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        layout.frame.draw_menu(scene, layout, menu_);
    }
    Text spot_name(int spot) const override;
    void speak(Speech& speech) const override;

private:
    ui::Menu menu_;
    FixedVector<const Command*, ui::Menu::most_panes * ui::Menu::most_items>
        commands_;  ///< By the id of their item.
};

}  // namespace clamshell::app
