#pragma once

#include "core/app/view.hpp"

namespace clamshell::app {

/// Shows the ID of the open game, and takes another to play.
class IdDialog final : public View {
public:
    using View::View;

    void open(const std::optional<GameId>& current);

    Buttons buttons() const override;
    Refusal refusal(Command command) const override;
    void run(Command command) override;
    void handle_key(Key key) override;

    const char* title() const override { return "Game ID"; }
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;

private:
    std::optional<GameId> current_;
    Text typed_;  ///< In capitals, with its dash.
};

}  // namespace clamshell::app
