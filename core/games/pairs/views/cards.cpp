#include "core/games/pairs/views/cards.hpp"

#include "core/shell/view.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::pairs {

using namespace ui;

namespace {

constexpr Colour card_back{0x47B};
constexpr int row_number_width = 16;
constexpr int column_number_height = 10;

struct CardLook {
    Colour inside;
    Colour border;
    Colour ink;
    int border_width = 1;  ///< Tells the states apart in greys.
};

/// By `CardState`.
constexpr std::array<CardLook, 5> card_looks{{
    {card_back, theme::deep, {}},
    {theme::paper, theme::ink, theme::ink},
    {theme::warning_ground, theme::warning, theme::ink},
    {theme::success_ground, Colour{0xACA}, theme::success},
    {Colour{0xCBF}, Colour{0x97D}, Colour{0x528}, 2},
}};

/// In greys, pink and pale green are the same.
constexpr CardLook miss_in_greys{Colour{0xCCC}, theme::ink, theme::ink, 3};

/// In whichever font fills the card best. Returns false if there is no room to enlarge any.
bool draw_enlarged(Scene& scene, const Rect& card, char symbol, Colour colour) {
    const Font* best = &fonts::large;
    int best_scale = 1;
    for (const Font* font : {&fonts::large, &fonts::bold, &fonts::body}) {
        const int scale = std::min((card.height() - 6) * 7 / 8 / font->cap_height,
                                   (card.width() - 6) / font->width(symbol < 'A' ? "0" : "W"));
        // The finest font is worth a few pixels of height.
        if (scale * font->cap_height > best_scale * best->cap_height * (best_scale > 1 ? 5 : 4) / 4) {
            best = font;
            best_scale = scale;
        }
    }
    if (best_scale > 1) {
        scene.glyph(card, symbol, *best, colour, best_scale);
    }
    return best_scale > 1;
}

/// Nothing, on a card that has turned too far to show it.
void draw_face(Scene& scene, const Rect& area, Face face, const FaceSet& faces, Colour colour) {
    const int height = area.height();
    if (const Picture* picture = faces.picture_of(face)) {
        const int side = std::min(area.width(), height) - 2;
        if (area.width() >= picture->width) {
            scene.picture(area, *picture, std::max(side / picture->width, 1));
        }
        return;
    }
    const char symbol = faces.symbol_of(face);
    if (height >= 30 && draw_enlarged(scene, area, symbol, colour)) {
        return;
    }
    const Font& smaller = height >= 15 ? fonts::bold : height >= 12 ? fonts::body : fonts::small;
    if (area.width() >= 10) {
        draw_fitted(scene, area, {&symbol, 1}, height >= 21 ? fonts::large : smaller, colour, Align::centre);
    }
}

CardState state_of(const Deal& deal, Cell cell, bool showing) {
    if (!showing) {
        return CardState::down;
    }
    if (deal.matched(cell)) {
        return deal.owner(cell) == 0 ? CardState::matched : CardState::matched_by_second;
    }
    return deal.miss_showing() ? CardState::missed : CardState::up;
}

/// In a corner: the player's number or, against the computer, initial.
void draw_owner(Scene& scene, const Rect& card, const Deal& deal, Cell cell) {
    const int owner = deal.owner(cell);
    const Rect tab = Rect::at(card.corner(), {9, 9});
    scene.fill(tab, card_looks[static_cast<int>(CardState::matched) + owner].ink);
    scene.text(tab, {(deal.setup().against_computer() ? "YC" : "12") + owner, 1}, fonts::small, theme::paper,
               Align::centre);
}

/// The back narrows, and then the face widens.
void draw_turning_card(Scene& scene, const Rect& card, CardState state, Face face, const FaceSet& faces,
                       int frame) {
    static constexpr std::array<int, shell::motion_frames> eighths{4, 2, 5, 7};
    draw_card(scene, card.centred({card.width() * eighths[frame - 1] / 8, card.height()}),
              frame == 1 ? CardState::down : state, face, faces);
}

/// A card is at most a third longer than it is wide.
Rect grid_that_fills(const Rect& view, Board shown) {
    const int wide = (view.width() - 4) / shown.cols;
    const int tall = (view.height() - 4) / shown.rows;
    return view.centred(
        {shown.cols * std::min(wide, tall * 4 / 3), shown.rows * std::min(tall, wide * 4 / 3)});
}

/// Pictures grow in whole steps, so each card is cut to fit its picture. Empty if they cannot be enlarged.
Rect grid_for_pictures(const Rect& room, Board shown, int largest_scale) {
    const int side = card_pictures.front().width;
    const int wide = room.width() / shown.cols;
    const int tall = (room.height() - 2) / shown.rows;  // The cursor reaches past its card.
    const int scale = std::min({(wide - 4) / side, (tall - 3) / side, largest_scale});
    const int pitch = scale * side + 11;
    return scale < 2 ? Rect{}
                     : room.centred({shown.cols * std::min(wide, pitch), shown.rows * std::min(tall, pitch)});
}

Rect grid_for_keys(const Rect& room, int rows, int cols) {
    const int widest = (room.width() - 4) / cols;
    const int tallest = room.height() < 390 ? 64 : std::min(widest + (rows <= 4 ? 16 : 0), 72);
    const int tall = std::min((room.height() - (rows <= 6 ? 6 : 0)) / rows, tallest);
    const int wide = std::min(widest, std::max(tall + 8, 33));
    return room.centred({cols * wide, rows * tall});
}

Rect grid_in(Rect room, Board shown, const Device& device, bool pictures, bool numbered) {
    room.cut_left(numbered ? row_number_width : 0);
    room.cut_top(numbered ? column_number_height : 0);
    // Large cards are slow to paint, and the device with a tall screen is the fastest.
    const int largest_scale = !device.has_keys() ? 12 : room.height() < 390 ? 4 : 7;
    if (const Rect grid = grid_for_pictures(room, shown, largest_scale); pictures && !grid.empty()) {
        return grid;
    }
    return device.has_keys() ? grid_for_keys(room, shown.rows, shown.cols) : grid_that_fills(room, shown);
}

/// It is narrow wherever a wide one would cost the picture a step in size.
int gap_between(Size place, const Picture* picture) {
    const auto scale_with = [&](int gap) {
        return std::min(place.width - 3 - (gap + 1) / 2, place.height - 2 - gap) / picture->width;
    };
    return place.height < 30 || (picture != nullptr && scale_with(3) < scale_with(1)) ? 1 : 3;
}

void draw_numbers(Scene& scene, const Rect& grid, int rows, int cols) {
    const int wide = grid.width() / cols;
    const int tall = grid.height() / rows;
    Rect above{grid.left, grid.top - column_number_height + 1, grid.right, grid.top + 1};
    for (int col = 1; col <= cols; ++col) {
        scene.text(above.cut_left(wide), text_of(col), fonts::small, theme::quiet_ink, Align::centre);
    }
    Rect beside{grid.left - row_number_width, grid.top, grid.left - 3, grid.bottom};
    for (int row = 1; row <= rows; ++row) {
        scene.text(beside.cut_top(tall), text_of(row), fonts::small, theme::quiet_ink, Align::right);
    }
}

}  // namespace

void draw_card(Scene& scene, const Rect& area, CardState state, Face face, const FaceSet& faces,
               bool at_cursor) {
    const CardLook& look =
        state == CardState::missed && scene.in_greys() ? miss_in_greys : card_looks[static_cast<int>(state)];
    if (at_cursor) {
        scene.box(area.inset(-1, -1), state == CardState::down ? theme::accent : look.inside, theme::ink, 2);
    } else {
        scene.box(area, look.inside, look.border, area.height() >= 18 ? look.border_width : 1);
    }
    if (state != CardState::down) {
        draw_face(scene, area, face, faces, look.ink);
    } else if (area.height() >= 26 && area.width() > 12) {
        const Colour inside = at_cursor ? theme::accent : card_back;
        scene.box(area.inset(4, 4), inside, at_cursor ? theme::highlight : Colour{0x8AD});
    }
}

bool is_turned(const Board& board, const Device& device, const Rect& view) {
    return !device.has_keys() && std::min(view.width() / board.rows, view.height() / board.cols) >
                                     std::min(view.width() / board.cols, view.height() / board.rows);
}

void draw_cards(Scene& scene, const Rect& view, const Deal& deal, const FaceSet& faces, bool numbered,
                std::optional<Cell> cursor, const Turning& turning) {
    const auto [rows, cols] = deal.setup().board;
    const bool turned = is_turned(deal.setup().board, scene.device(), view);
    const Picture* const picture = faces.picture_of({});
    const Rect grid = grid_in(view, turned ? Board{cols, rows} : Board{rows, cols}, scene.device(),
                              picture != nullptr, numbered);
    if (numbered) {
        draw_numbers(scene, grid, rows, cols);
    }
    const int wide = grid.width() / (turned ? rows : cols);
    const int tall = grid.height() / (turned ? cols : rows);
    const int gap = gap_between({wide, tall}, picture);
    // A larger board has neither the room nor the shapes to spare.
    const bool names_owners =
        !deal.setup().solo() && (tall >= 37 || wide >= 40) && rows * cols <= 2 * face_count;
    const Point along = turned ? Point{0, tall} : Point{wide, 0};
    Cell cell = 0;
    for (int row = 0; row < rows; ++row) {
        Rect place =
            Rect::at(grid.corner(), {wide, tall}).moved(turned ? row * wide : 0, turned ? 0 : row * tall);
        for (int col = 0; col < cols; ++col, ++cell, place = place.moved(along.x, along.y)) {
            const Rect card{place.left + 1, place.top + gap / 2, place.right - (gap + 1) / 2,
                            place.bottom - (gap + 1) / 2};
            const std::optional<Face> face = deal.showing(cell);
            const CardState state = state_of(deal, cell, face.has_value());
            scene.hotspot(place, cell);
            if (face && turning.includes(cell)) {
                draw_turning_card(scene, card, state, *face, faces, turning.frame);
                continue;
            }
            draw_card(scene, card, state, face.value_or(Face{}), faces, cell == cursor);
            if (names_owners && state >= CardState::matched) {
                draw_owner(scene, card, deal, cell);
            }
        }
    }
}

}  // namespace clamshell::pairs
