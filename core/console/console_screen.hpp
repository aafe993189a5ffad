#pragma once

#include <optional>

#include "core/app/view.hpp"
#include "core/console/line_editor.hpp"

namespace clamshell::console {

/// The console's commands, keys and gestures, and the margins around its text.
class ConsoleScreen final : public app::Screen {
public:
    static constexpr int most_keys_ahead = 1024;

    ConsoleScreen(app::Application& app, Grid& grid, const Rect& text_area)
        : Screen(app), grid_(grid), text_area_(text_area), editor_(grid) {}

    LineEditor& editor() { return editor_; }
    /// Starts a line with the keys that were typed ahead, which may well finish it.
    void begin_line();
    /// From now on a key closes the program.
    void end(int status) { status_ = status; }
    bool ended() const { return status_.has_value(); }
    /// Takes the keys that scroll.
    bool scrolls_for(Keystroke stroke);

    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void indicate(ui::Indicators& indicators) const override;
    app::Actions actions() const override;
    app::Commands commands() const override;
    void run(const app::Command& command) override;
    void handle_key(Key key) override;
    bool typing() const override { return true; }
    bool handle_gesture(const ui::Gesture& gesture) override;
    void speak(app::Speech& speech) const override;
    void describe(app::Description& out) const override;

private:
    void edit(Key key);
    void scroll_back(int lines) { grid_.scroll_back_to(grid_.lines_back() + lines); }
    int page() const { return grid_.size().height - 1; }

    Grid& grid_;
    Rect text_area_;
    LineEditor editor_;
    FixedVector<Key, most_keys_ahead> keys_ahead_;
    std::optional<int> status_;
    int grabbed_y_ = 0;
    int grabbed_lines_back_ = 0;
};

}  // namespace clamshell::console
