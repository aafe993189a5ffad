#pragma once

#include "core/shell/view.hpp"

namespace clamshell::shell {

/// The manual, a page at a time: the shell's, each game's, and About.
class HelpDialog final : public View {
public:
    using View::View;

    /// Null opens the first page.
    View& showing(const GameInfo* game);
    View& showing_about() { return turn_to(-1); }
    /// About shows the code of the last key, for those who try a new machine.
    void note_key(Key key) { last_key_ = key; }

    Actions actions() const override { return paging_actions; }
    void run(const Command& command) override { read_on(command == commands::next ? 1 : -1); }
    void handle_key(Key key) override;
    const char* title() const override { return page().title; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void speak(Speech& speech) const override;

private:
    struct Line {
        std::string_view key;
        std::string_view text;
        int indent = 0;
    };

    using Lines = FixedVector<Line, 40>;

    /// Those that are for this device.
    FixedVector<const HelpPage*, 20> pages() const;
    const HelpPage& page() const { return *pages()[std::min(page_, pages().size() - 1)]; }
    /// The version and the device, as lines of a page.
    Text report() const;
    /// Gives `take` the key, if any, and the words of each paragraph.
    template <class Take>
    void for_each_paragraph(const Text& report, Take take) const;
    Lines lines(const Text& report, int width) const;
    View& turn_to(int page);
    /// Scrolls or, at an end of the page, turns it.
    void read_on(int way);

    int page_ = 0;
    Key last_key_ = Key::none;
};

}  // namespace clamshell::shell
