#include "core/ui/damage.hpp"

#include <limits>

namespace clamshell::ui {
namespace {

int pixels_in(const Rect& area) {
    return area.width() * area.height();
}

}  // namespace

void Damage::add(Rect area) {
    if (area.empty() || (!rects_.empty() && rects_.back().contains(area))) {
        return;
    }
    for (int partner = partner_for(area); partner >= 0; partner = partner_for(area)) {
        area = area.joined_with(rects_[partner]);
        rects_.erase(partner);
    }
    rects_.push_back(area);
}

int Damage::partner_for(const Rect& area) const {
    for (int index = 0; index < rects_.size(); ++index) {
        if (rects_[index].overlaps(area)) {
            return index;
        }
    }
    int cheapest = -1;
    int least_growth = std::numeric_limits<int>::max();
    for (int index = 0; rects_.full() && index < rects_.size(); ++index) {
        const int growth = pixels_in(rects_[index].joined_with(area)) - pixels_in(rects_[index]);
        if (growth < least_growth) {
            least_growth = growth;
            cheapest = index;
        }
    }
    return cheapest;
}

}  // namespace clamshell::ui
