#pragma once

#include "core/ui/frame.hpp"

namespace clamshell::frames {

/// Indicators on the left, a title over the view, and four command buttons on the right. On a
/// screen smaller than a Communicator's the indicators fold away into the title.
class Series80Frame : public ui::Frame {
public:
    Rect view(Size screen) const override;
    Size dialog_room(Size screen) const override;
    Rect draw_surround(ui::Scene& scene, const ui::Layout& layout,
                       const ui::Indicators& indicators) const override;
    Rect draw_dialog(ui::Scene& scene, const ui::Layout& layout, std::string_view title,
                     Size inside) const override;
    void draw_field(ui::Scene& scene, const ui::FieldLook& field) const override;
    void draw_menu(ui::Scene& scene, const ui::Layout& layout, const ui::Menu& menu) const override;
    void draw_foreground(ui::Scene& scene, const ui::Layout& layout) const override;
    ui::Habits habits() const override;
};

inline constexpr Series80Frame series80;

}  // namespace clamshell::frames
