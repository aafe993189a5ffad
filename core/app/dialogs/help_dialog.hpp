#pragma once

#include "core/app/view.hpp"

namespace clamshell::app {

/// The manual, a page at a time.
class HelpDialog final : public View {
public:
    enum class Page : std::uint8_t {
        general,
        master_rules,
        master_keys,
        pairs_rules,
        pairs_keys,
        pairs_opponents,
        codemaker,
        about,
    };

    using View::View;

    void open(Page page) { page_ = static_cast<int>(page); }

    Buttons buttons() const override;
    void run(Command command) override;
    void handle_key(Key key) override;

    const char* title() const override;
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;

private:
    void turn(int pages_on);

    int page_ = 0;
};

}  // namespace clamshell::app
