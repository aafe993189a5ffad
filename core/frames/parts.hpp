#pragma once

#include "core/ui/frame.hpp"

// What the frames draw alike.
namespace clamshell::frames {

/// For a frame with no panel for the indicators. Where the line is short, the detail is left out first, and
/// then the title.
void draw_status_line(ui::Scene& scene, Rect line, const ui::Indicators& indicators, Colour ink,
                      Colour quiet_ink, bool with_readouts = true, int covered_from = INT16_MAX);

/// A label over a large number, 28 pixels high.
void draw_readout(ui::Scene& scene, Rect area, const ui::Indicators::Readout& readout, Colour ink,
                  Colour quiet_ink);

/// Where a notice or message goes: against the top right of `room`, which is one line high, and further
/// down if it needs more lines.
Rect note_area(Rect room, std::string_view text);
void draw_note(ui::Scene& scene, const Rect& area, std::string_view text, Colour ground, Colour border,
               Colour ink);
/// The notice, with the way to be rid of it.
Text notice_text(const ui::Layout& layout);

/// `inside`, but no larger than a dialog can show.
Size within_room(const ui::Layout& layout, Size inside);

/// The titles of a menu close up, and then take a smaller font, until they fit.
struct MenuTitles {
    MenuTitles(const ui::Menu& menu, int room, int widest_gap);

    int width_of(const ui::Menu::Pane& pane) const { return font->width(pane.title) + gap; }

    const ui::Font* font = nullptr;
    int gap = 0;
    int width = 0;  ///< Of them all.
};

/// Where the open pane goes, with its border: as near to `wanted` as `room` allows, and wider if a label
/// needs that. `wanted` is as high as one item.
Rect place_of_pane(const ui::Menu& menu, const ui::Font& font, const Rect& wanted, const Rect& room,
                   int border);

/// The items of the open pane, sharing the height of `area`. They scroll if that is too little.
void draw_menu_items(ui::Scene& scene, const ui::Layout& layout, Rect area, const ui::Menu& menu,
                     const ui::Font& font, Colour selection);

}  // namespace clamshell::frames
