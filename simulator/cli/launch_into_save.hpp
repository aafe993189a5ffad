#pragma once

#include <iosfwd>
#include <optional>

#include "core/shell/launch.hpp"
#include "simulator/screen/console.hpp"
#include "simulator/screen/device_profile.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::sim {

/// The ARM program has no command line. So the native core starts the game in the save, for the package to
/// resume. If `storage` will not take that save, this returns a stand-in that holds it and fails as it did.
std::optional<MemoryStorage> launch_into_save(const shell::Launch& launch, const DeviceProfile& device,
                                              std::uint32_t seed, Console& console, Storage& storage,
                                              std::ostream& err);

}  // namespace clamshell::sim
