#include "tests/device/scenario.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <sstream>

#include "core/save/save_file.hpp"
#include "simulator/options.hpp"
#include "tests/support/app/fullest_state.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::test {
namespace {

sim::Bytes bytes_of(const save::State& state) {
    save::Buffer buffer;
    const std::span<const std::uint8_t> bytes = save::encode(state, buffer);
    return {bytes.begin(), bytes.end()};
}

/// Lines that turn up the first `count` pairs that are still face down.
std::string lines_to_match(const pairs::Game& game, int count) {
    const pairs::Board board = game.setup().board;
    const std::vector<pairs::Face> deck = deck_of(board, game.seed());
    std::string lines;
    int cards = 0;
    for (int face = 0; face < pairs::face_count; ++face) {
        for (pairs::Cell cell = 0; cell < board.cards() && cards < 2 * count; ++cell) {
            if (static_cast<int>(deck[cell]) == face && !game.matched(cell)) {
                lines += "type " + std::to_string(cell / board.cols + 1) + "," +
                         std::to_string(cell % board.cols + 1) + "\nkey Enter\n";
                ++cards;
            }
        }
    }
    return lines;
}

/// A save is loaded by replaying its moves, so this is the slowest to load and to store.
Scenario fullest_save() {
    const std::unique_ptr<save::State> state = fullest_state();
    return {.name = "fullest-save",
            .script = "key Right\nwait 3000\n" + lines_to_match(state->pairs.game, 2) +
                      "wait 3000\nkey Esc\nkey Ctrl+S\nkey Right\nkey Esc\nkey q\nkey p\n",
            .save = bytes_of(*state)};
}

/// Cards that are face up cost the most to draw, so all but two pairs of them are.
Scenario nearly_cleared(pairs::Board board, save::Faces faces) {
    const auto state = std::make_unique<save::State>();
    state->open = GameKind::pairs;
    state->settings.faces = faces;
    state->pairs = {true, 0, pairs::Game({board}, Seed{1})};
    const std::vector<pairs::Face> deck = deck_of(board, Seed{1});
    for (int pair = board.pairs() - 1; pair >= 2; --pair) {
        const int copy = pair / pairs::face_count * 2;
        state->pairs.game.flip(cell_of(deck, pair % pairs::face_count, copy));
        state->pairs.game.flip(cell_of(deck, pair % pairs::face_count, copy + 1));
    }
    return {.name = std::string(faces == save::Faces::pictures ? "pictures-" : "letters-") +
                    std::to_string(board.rows) + "x" + std::to_string(board.cols),
            .script = "key Left\nkey Up\nkey Menu\nkey Right\nkey Esc\nkey Help\nkey Esc\nkey q\nkey p\n" +
                      lines_to_match(state->pairs.game, 2) + "key Esc\n",
            .save = bytes_of(*state)};
}

}  // namespace

Scenario read_scenario(const std::filesystem::path& script) {
    constexpr std::string_view mark = "# args:";
    const std::string text = read_file(script);
    std::istringstream words(text.starts_with(mark) ? text.substr(mark.size(), text.find('\n') - mark.size())
                                                    : "");
    const sim::Options options = sim::parse_options({std::istream_iterator<std::string>(words), {}});
    return {script.stem().string(), text + "\nwait 7200000\n", options.launch, options.seed.value_or(1)};
}

std::vector<Scenario> all_scenarios() {
    std::vector<Scenario> scenarios{fullest_save(), nearly_cleared({12, 13}, save::Faces::letters),
                                    nearly_cleared({8, 13}, save::Faces::pictures),
                                    nearly_cleared({4, 11}, save::Faces::pictures)};
    for (const char* folder :
         {CLAMSHELL_SOURCE_DIR "/tests/scripts", CLAMSHELL_SOURCE_DIR "/tests/device/scripts"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().extension() == ".script") {
                scenarios.push_back(read_scenario(entry.path()));
            }
        }
    }
    std::ranges::sort(scenarios, {}, &Scenario::name);
    return scenarios;
}

}  // namespace clamshell::test
