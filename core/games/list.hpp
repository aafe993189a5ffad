#pragma once

#include "core/games/deduce/deduce_screen.hpp"
#include "core/games/master/views/helper_screen.hpp"
#include "core/games/master/views/master_screen.hpp"
#include "core/games/old_saves/slots.hpp"
#include "core/games/old_saves/version_1.hpp"
#include "core/games/pairs/views/pairs_screen.hpp"
#include "core/shell/app_with.hpp"

namespace clamshell::games {

inline constexpr shell::Upgrades upgrades{upgrade_version_1, read_slots};

/// The one list of games. Its order is that of the tiles, the help and the statistics, so a new game goes
/// last.
template <class... More>
using ClamshellWith = shell::AppWith<upgrades, master::Solver,  //
                                     master::MasterScreen,      //
                                     pairs::PairsScreen,        //
                                     master::CodemakerScreen,   //
                                     master::HelperScreen,      //
                                     deduce::DeduceScreen,      //
                                     More...>;

using Clamshell = ClamshellWith<>;

inline constexpr shell::Catalogue catalogue = Clamshell::infos;

}  // namespace clamshell::games
