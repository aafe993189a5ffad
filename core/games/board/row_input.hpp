#pragma once

#include <utility>

#include "core/games/master/open_row.hpp"
#include "core/shell/view.hpp"

namespace clamshell::master {

inline constexpr shell::Command give_hint{"Hint", ui::Shortcut::plain('H'), ui::Symbol::bulb};
inline constexpr shell::Command cross_out{"Cross out a colour", ui::Shortcut::plain('X')};

/// Edits a row of balls by key, pen and mouse, on the hotspots that pieces.hpp numbers.
class RowInput {
public:
    explicit RowInput(shell::Shell& shell) : shell_(shell) {}

    static bool is_place(std::optional<int> spot) { return spot && *spot < max_pegs; }

    // Each of these returns whether it put a ball in the last place that is not held.
    bool handle_key(OpenRow& row, Key key);
    bool handle_tap(OpenRow& row, int spot);

    /// Returns whether a ball was dragged.
    bool handle_gesture(OpenRow& row, const ui::Gesture& gesture);
    void let_go() { grip_ = {}; }
    void before_input() {
        let_go();
        crossing_ = std::exchange(asked_to_cross_, false);
    }

    // For a game that has notes.
    /// The next colour that is typed or tapped is crossed out, or restored.
    void ask_to_cross();
    static bool is_in_tray(std::optional<int> spot);
    /// Does the same at a right click or a long press in the tray. Returns whether this was one.
    bool cross_by_gesture(OpenRow& row, const ui::Gesture& gesture);

    /// The ball that is being dragged, if any.
    void draw(ui::Scene& scene, const Rect& bounds, int size) const;

private:
    struct Grip {
        int colour = 0;  ///< 0 if the pen is on no ball.
        std::optional<int> place{};
        Point position{};
        bool moved = false;
        OpenRow before{};  ///< A press acts at once, and is taken back if it turns into a drag.
    };

    bool place(OpenRow& row, int colour);
    void cross(OpenRow& row, int colour);
    void drop(OpenRow& row, std::optional<int> spot) const;

    shell::Shell& shell_;
    Grip grip_;
    bool asked_to_cross_ = false;
    bool crossing_ = false;
};

void speak_row(shell::Speech& speech, const OpenRow& row);
/// For the hotspots of the tray and the row.
Text name_of_spot(const OpenRow& row, int spot);

}  // namespace clamshell::master
