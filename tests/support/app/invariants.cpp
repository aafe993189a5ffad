#include "tests/support/app/invariants.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <vector>

#include "core/games/list.hpp"
#include "core/ui/left_out.hpp"
#include "tests/support/app/require.hpp"

namespace clamshell::test {
namespace {

void check_master(const master::Deal& game) {
    const master::CodeSpace& space = game.setup().space;
    require(game.setup().valid(), "Master's setup is impossible");
    require(master::flaw_in(game.secret(), space) == master::Flaw::none, "The secret is not a code");
    require(master::flaw_in(game.row.balls(), space) != master::Flaw::off_board, "The row is off the board");
    require(std::ssize(game.history()) <= game.setup().turns, "Master has run past its turns");
    for (const master::Turn& turn : game.history()) {
        require(master::flaw_in(turn.guess, space) == master::Flaw::none, "A guess is not a code");
        require(turn.reply == master::score(game.secret(), turn.guess), "A reply is wrong");
        require(turn.guess != game.secret() || &turn == &game.history().back(), "Play went on after a win");
    }
}

void check_pairs(const pairs::Deal& game) {
    const pairs::Board& board = game.setup().board;
    require(game.setup().valid(), "Pairs' setup is impossible");
    std::array<int, pairs::face_count> matched_of_face{};
    int matched = 0;
    int unmatched_up = 0;
    for (pairs::Cell cell = 0; cell < board.cards(); ++cell) {
        if (game.matched(cell)) {
            ++matched;
            ++matched_of_face.at(static_cast<std::size_t>(game.showing(cell).value()));
        } else if (game.showing(cell)) {
            ++unmatched_up;
        }
    }
    for (const int cards : matched_of_face) {
        require(cards % 2 == 0, "A matched card has no partner");
    }
    require(matched == 2 * (game.score(0) + game.score(1)), "The scores do not add up");
    require(matched == board.cards() - 2 * game.pairs_left(), "The pairs left do not add up");
    require(matched <= 2 * game.moves(), "There are more matches than moves");
    require(unmatched_up <= 2 || game.studying(), "Too many cards are up");
}

/// Gives the game's deal.
template <class D>
const D& same_when_loaded(shell::App& app, shell::App& spare, std::string_view name) {
    const shell::Game& game = game_in(app, name);
    shell::Game& loaded = game_in(spare, name);
    const auto& deal = static_cast<const D&>(game.deal());
    if (const auto* entry = spare.state().deals.find(game.label.key);
        entry != nullptr && app.open_game() == &game) {
        require(loaded.load(entry), "The open deal does not load");
        if constexpr (std::is_same_v<D, master::ReplyDeal>) {
            require(std::ranges::equal(deal.turns(), static_cast<const D&>(loaded.deal()).turns()),
                    "The save loads other turns of ", name);
        } else {
            require(deal == static_cast<const D&>(loaded.deal()), "The save loads another deal of ", name);
        }
    }
    return deal;
}

}  // namespace

void check_scene(const ui::Scene& scene, const Surface& display) {
    for (const ui::Scene::Shape& shape : scene.shapes()) {
        require(display.bounds().contains(shape.scrolls ? Rect{shape.area.left, 0, shape.area.right, 0}
                                                        : shape.area),
                "A shape is off the screen");
        if (shape.kind == ui::Scene::Kind::text && !ui::is_left_out(shape)) {
            const std::string_view text = scene.text_of(shape);
            require(shape.font().width(text) <= shape.area.width(), "This text is clipped: ", text);
        }
    }
    // Starts in a colour that no format has a use for, so that a gap in the scene shows too.
    std::vector<Pixel> pixels(static_cast<std::size_t>(display.stride * display.size.height));
    std::memset(pixels.data(), 0xF1, pixels.size() * sizeof(Pixel));
    ui::Canvas canvas({pixels.data(), display.size, display.stride, display.format});
    scene.paint(canvas, display.bounds());
    require(std::memcmp(pixels.data(), display.pixels, pixels.size() * sizeof(Pixel)) == 0,
            "Painting what changed differs from painting it all");
}

std::vector<std::uint8_t> saved_by(shell::App& app) {
    save::Buffer buffer;
    // A copy of the store takes the open deal, so that looking changes nothing.
    const auto state = std::make_unique<shell::SavedState>(app.state());
    if (const shell::Game* game = app.open_game()) {
        shell::DealLabel label = game->label;
        label.progress = game->deal().progress();
        state->deals.keep(label, game->deal(), {});
    }
    const save::Bytes bytes = save::encode(*state, buffer);
    return {bytes.begin(), bytes.end()};
}

void check_stored(save::Bytes stored, shell::App& spare) {
    save::Buffer buffer;
    require(save::decode(stored, spare.state(), buffer).verdict == save::Verdict::sound,
            "The stored save does not load");
}

shell::Game& game_in(const shell::App& app, std::string_view name) {
    const auto found =
        std::ranges::find(app.games(), name, [](shell::Game* game) { return game->info().name; });
    require(found != app.games().end(), "The list has no such game");
    return **found;
}

void check_state(shell::App& app, shell::App& spare) {
    const std::vector<std::uint8_t> bytes = saved_by(app);
    check_stored(bytes, spare);
    require(saved_by(spare) == bytes, "The save loads as another save");
    check_master(same_when_loaded<master::Deal>(app, spare, "master"));
    check_pairs(same_when_loaded<pairs::Deal>(app, spare, "pairs"));
    same_when_loaded<deduce::Deal>(app, spare, "deduce");
    same_when_loaded<master::ReplyDeal>(app, spare, "codemaker");
    same_when_loaded<master::ReplyDeal>(app, spare, "helper");
    for (std::size_t index = 0; index < app.games().size(); ++index) {
        require(app.games()[index]->tallies == spare.games()[index]->tallies, "The save loads other tallies");
    }
}

}  // namespace clamshell::test
