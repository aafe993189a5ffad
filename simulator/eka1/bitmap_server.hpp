#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "platform/surface.hpp"
#include "simulator/eka1/thread.hpp"

namespace clamshell::eka1 {

struct Bitmap {
    Size size;
    PixelFormat format;
    std::vector<std::uint8_t> bytes;
    Address address = 0;    ///< While the heap is locked.
    bool in_queue = false;  ///< A blit of it has yet to be flushed.

    std::size_t row_size() const { return static_cast<std::size_t>(size.width + 1) / 2 * 4; }
    Pixel pixel(int x, int y) const {
        const std::uint8_t* const at = &bytes[static_cast<std::size_t>(y) * row_size()] + x * 2;
        return static_cast<Pixel>(at[0] | at[1] << 8);
    }
};

/// FBSCLI. A bitmap can be reached only while the heap is locked, and is somewhere else each time.
class BitmapServer {
public:
    explicit BitmapServer(Thread& thread) : thread_(thread) {}

    Address construct(Address self);
    Int create(Address self, Address size, Int mode);
    void destroy(Address self, Word flag);
    void lock_heap(Address self);
    Address data_address(Address self);
    void unlock_heap(Address self);
    void set_scan_line(Address self, Address pixels, Int y);

    Bitmap& bitmap_in(Address self);
    void require_unlocked() const;
    std::size_t bytes_in_use() const;

private:
    Bitmap& bitmap_to_change(Address self);
    void release(Address self);

    Thread& thread_;
    std::map<Handle, Bitmap> bitmaps_;
    int locks_ = 0;
};

}  // namespace clamshell::eka1
