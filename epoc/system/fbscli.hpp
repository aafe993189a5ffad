#pragma once

#include "epoc/runtime/import.hpp"
#include "epoc/system/types.hpp"
#include "platform/geometry.hpp"

#define FBSCLI(...) EPOC_IMPORT("FBSCLI[10003a15].DLL", __VA_ARGS__)

namespace clamshell::epoc::sys {

enum class TDisplayMode : std::int32_t { grey2 = 1, grey256 = 4, colour64k = 7, colour4k = 10 };

/// Whether a small bitmap, which never moves, takes the lock too.
enum class Locking : std::int32_t { if_large = 0 };

/// Its pixels are in a heap that all programs share, and move unless that is locked.
struct CFbsBitmap : Opaque<24> {
    FBSCLI(135, void init());
    FBSCLI(16, Status create(const Size& size, TDisplayMode mode));
    FBSCLI(79, void lock_heap(Locking locking));
    FBSCLI(17, void* data_address());
    FBSCLI(123, void unlock_heap(Locking locking));
    FBSCLI(130, void destroy(Destroy how));
};

}  // namespace clamshell::epoc::sys
