#pragma once

#include "epoc/system/types.hpp"

namespace clamshell::epoc::sys {

struct User {
    /// Null when the heap is full. A cell is aligned to four bytes.
    static void* allocate(std::int32_t size) asm("User_Alloc");
    /// On failure the old cell stays.
    static void* reallocate(void* cell, std::int32_t size) asm("User_ReAlloc");
    static void free(void* cell) asm("User_Free");
    /// Only on Series 80.
    static Status beep(std::int32_t hertz, std::int32_t microseconds) asm("User_Beep");
    static void exit(std::int32_t reason) asm("User_Exit");
    static void panic(const Text& category, std::int32_t number) asm("User_Panic");
    static void wait_for_any_request() asm("User_WaitForAnyRequest");
    static void wait_for_request(TRequestStatus& status) asm("User_WaitForRequest");
};

/// The system's own code needs one in each thread.
struct CTrapCleanup {
    /// Null when memory is short.
    static CTrapCleanup* create() asm("CTrapCleanup_New");
    void destroy(Destroy how) asm("CTrapCleanup_destroy");
};

/// It has the room of its largest heir, RFs.
struct RHandleBase : Opaque<native::file_session_size> {
    void close() asm("RHandleBase_Close");
};

struct RTimer : RHandleBase {
    Status create_local() asm("RTimer_CreateLocal");
    void after(TRequestStatus& status, std::int32_t microseconds) asm("RTimer_After");
    void cancel() asm("RTimer_Cancel");
};

enum class Owner : std::int32_t { process = 0 };

struct RProcess : RHandleBase {
    Status create(const TFileName& file, const Text& command_line, Owner owner) asm("RProcess_Create");
    void resume() asm("RProcess_Resume");
};

/// Microseconds, in two words that are not aligned as a 64-bit integer would be.
struct TTime {
    std::uint32_t low = 0;
    std::uint32_t high = 0;

    void home_time() asm("TTime_HomeTime");
    std::uint64_t microseconds() const { return std::uint64_t{high} << 32 | low; }

    static std::uint64_t now() {
        TTime time;
        time.home_time();
        return time.microseconds();
    }
};

}  // namespace clamshell::epoc::sys
