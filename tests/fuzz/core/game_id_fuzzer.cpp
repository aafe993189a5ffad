#include "core/app/game_id.hpp"
#include "tests/support/app/require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace clamshell;
    using test::require;
    const auto [id, problem] = app::parse_game_id({reinterpret_cast<const char*>(data), size});
    require(id.has_value() == problem.empty(), "There must be an ID or a reason");
    if (id) {
        require(id->master.valid() && id->pairs.valid(), "The ID has an impossible setup");
        require(app::parse_game_id(id->text()).id == id, "The ID does not come back from its text");
    }
    return 0;
}
