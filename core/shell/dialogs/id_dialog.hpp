#pragma once

#include "core/shell/game.hpp"

namespace clamshell::shell {

/// Shows the ID of the open game, and takes another to play.
class IdDialog final : public View {
public:
    using View::View;

    /// Null at home.
    View& showing(const Game* game);

    Actions actions() const override;
    Refusal refusal(const Command& command) const override;
    void run(const Command& command) override;
    void handle_key(Key key) override;

    const char* title() const override { return "Game ID"; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;

private:
    const Game* game_ = nullptr;
    Text current_;  ///< Empty where there is no ID.
    Text typed_;    ///< In capitals, with its dash.
};

}  // namespace clamshell::shell
