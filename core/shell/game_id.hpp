#pragma once

#include <optional>
#include <string_view>

#include "core/shell/game_info.hpp"
#include "platform/date.hpp"

namespace clamshell::shell {

/// All that it takes to deal a game.
struct GameId {
    const GameInfo* game = nullptr;
    SetupNumber setup{};
    Seed seed{};

    /// Ten characters and a dash. Empty for a game that has no ID tag.
    Text text() const;

    /// Tells this game from all others.
    std::uint32_t fingerprint() const;

    friend bool operator==(const GameId&, const GameId&) = default;
};

/// A day's game is the same everywhere, so this must never change.
GameId daily_id(const GameInfo& game, Date date);
inline constexpr int days_in_reach = 400;

/// The day whose game it is, if that is within reach of `today`.
std::optional<Date> day_of(const GameId& id, Date today);

struct ParsedId {
    std::optional<GameId> id;
    const char* problem = "";  ///< A sentence, if there is no `id`.
};

inline constexpr std::size_t longest_text_with_id = 4096;

/// The one reader of IDs. It takes an ID alone, however it is spaced, quoted or marked up, or finds it in a
/// link or a message. It ignores case, and reads O as 0, and I and L as 1.
ParsedId parse_game_id(std::string_view text, Catalogue catalogue);

}  // namespace clamshell::shell
