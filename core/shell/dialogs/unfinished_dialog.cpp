#include "core/shell/dialogs/unfinished_dialog.hpp"

#include "core/shell/dealer.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::shell {

using namespace ui;

bool UnfinishedDialog::is_listed(const DealLabel& label, Date today) const {
    return label.progress == Progress::under_way &&
           (label.holder == Holder::other || (label.holder == Holder::day && label.day != today)) &&
           game_numbered(shell().games(), label.key.game) != nullptr;
}

int UnfinishedDialog::count() const {
    const auto all = shell().dealer().deals().entries();
    return static_cast<int>(
        std::count_if(all.begin(), all.end(),
                      [this, today = shell().today()](const auto& each) { return is_listed(each, today); }));
}

const DealLabel* UnfinishedDialog::deal_at(int index) const {
    const auto all = shell().dealer().deals().entries();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&, today = shell().today()](const auto& each) {
        return is_listed(each, today) && index-- == 0;
    });
    return found != all.rend() ? &*found : nullptr;
}

void UnfinishedDialog::open() {
    selected_ = 0;
    if (count() == 1) {
        handle_tap(0);
    } else {
        shell().open(*this);
    }
}

Actions UnfinishedDialog::actions() const {
    return {.primary = {"Resume", &commands::accept, Audience::keyboard},
            .cancel = {"Close", &commands::dismiss}};
}

void UnfinishedDialog::handle_tap(int spot) {
    if (const DealLabel* label = deal_at(spot)) {
        shell().dealer().resume(label->key);
    }
}

Text UnfinishedDialog::spot_name(int spot) const {
    const DealLabel* label = deal_at(spot);
    return label != nullptr ? name_of(*label) : Text();
}

Text UnfinishedDialog::name_of(const DealLabel& label) const {
    const Game& game = *game_numbered(shell().games(), label.key.game);
    const Text which = label.holder == Holder::day ? text_of_date(label.day) : game.id_of(label.key).text();
    return {which.empty() ? "{}" : "{}, {}{}",
            {game.title_of(label), which, label.key.practice ? ", practice" : ""}};
}

void UnfinishedDialog::draw(Scene& scene, const Layout& layout) const {
    const int all = std::max(count(), 1);
    const int chosen = std::min(selected_, all - 1);
    const int height = layout.sizes().row;
    Rect area = draw_dialog(scene, layout, title(), {280, all * height});
    scene.focus_on(Rect(area).cut_top(height).moved(0, chosen * height));
    const auto deals = shell().dealer().deals().entries();
    const Date today = shell().today();
    int index = -1;
    for (std::size_t left = deals.size(); left > 0; --left) {
        const DealStore::Entry& deal = deals[left - 1];
        if (!is_listed(deal, today)) {
            continue;
        }
        ++index;
        if (const Rect row = area.cut_top(height); !is_scrolled_away(scene, row)) {
            const bool lit = index == chosen && has_keys();
            scene.box(row.inset(0, 1), lit ? theme::highlight : theme::panel, lit ? theme::ink : theme::rule);
            draw_fitted(scene, row.inset(6, 0), name_of(deal), fonts::body);
            scene.hotspot(row, index);
        }
    }
}

}  // namespace clamshell::shell
