#pragma once

#include <cstddef>
#include <cstdint>

#include "platform/device.hpp"
#include "platform/storage.hpp"

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name

/// All that the module imports. page/program.ts is the other side. Text is UTF-8, as an address and a size.
namespace clamshell::web::page {

std::uint32_t FROM_PAGE(now)();
/// In days since 2000-01-01.
std::int32_t FROM_PAGE(today)();
bool FROM_PAGE(reduced_motion)();
void FROM_PAGE(beep)(int hertz, int milliseconds);

/// Four bytes a pixel, as a canvas takes them, with no gap between rows.
void FROM_PAGE(show)(const std::uint32_t* pixels, int left, int top, int width, int height);

/// Gives the number of bytes, or -1 if there is no save.
int FROM_PAGE(read_save)(std::uint8_t* into, std::size_t room);
StorageStatus FROM_PAGE(write_save)(const std::uint8_t* bytes, std::size_t size);
StorageStatus FROM_PAGE(set_save_aside)();

/// The page tells the outcome later. Text `to_share` may go to the system's share sheet instead.
void FROM_PAGE(copy)(const char* text, std::size_t size, bool to_share);
// These two give the number of bytes.
std::size_t FROM_PAGE(paste)(char* into, std::size_t room);
std::size_t FROM_PAGE(link_prefix)(char* into, std::size_t room);

// These two throw in the page, which leaves the module with its stack as it stands.
[[noreturn]] void FROM_PAGE(unwind)();
[[noreturn]] void FROM_PAGE(stop_at_limit)(const char* what, std::size_t size, int limit);

// An export fetches its text or bytes with the first, and gives its result, in JSON, with the second.
std::size_t FROM_PAGE(argument)(void* into, std::size_t room);
void FROM_PAGE(answer)(const char* json, std::size_t size);

}  // namespace clamshell::web::page
