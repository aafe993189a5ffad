#pragma once

#include "epoc/runtime/import.hpp"
#include "epoc/system/types.hpp"

#define EUSER(...) EPOC_IMPORT("EUSER[100039e5].DLL", __VA_ARGS__)

namespace clamshell::epoc::sys {

struct User {
    EUSER(397, static void exit(std::int32_t reason));
    EUSER(809, static void panic(const Text& category, std::int32_t number));
    EUSER(1209, static void wait_for_any_request());
    EUSER(1210, static void wait_for_request(TRequestStatus& status));
};

/// The system's own code needs one in each thread.
struct CTrapCleanup {
    /// Null when memory is short.
    EUSER(746, static CTrapCleanup* create());
    EUSER(1254, void destroy(Destroy how));
};

struct RHandleBase : Opaque<4> {
    EUSER(172, void close());
};

struct RTimer : RHandleBase {
    EUSER(284, Status create_local());
    EUSER(23, void after(TRequestStatus& status, std::int32_t microseconds));
    EUSER(151, void cancel());
};

enum class Owner : std::int32_t { process = 0 };

struct RProcess : RHandleBase {
    EUSER(292, Status create(const Text& file, const Text& command_line, Owner owner));
    EUSER(953, void resume());
};

/// Microseconds, in two words that are not aligned as a 64-bit integer would be.
struct TTime {
    std::uint32_t low = 0;
    std::uint32_t high = 0;

    EUSER(531, void home_time());

    static std::uint64_t now() {
        TTime time;
        time.home_time();
        return std::uint64_t{time.high} << 32 | time.low;
    }
};

}  // namespace clamshell::epoc::sys
