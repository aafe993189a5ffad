#include "simulator/eka1/bitmap_server.hpp"

#include <algorithm>
#include <utility>

namespace clamshell::eka1 {

Address BitmapServer::construct(Address self) {
    constexpr Word size = 24;
    return thread_.construct_on_zeros(Resource::bitmap, self, size);
}

Int BitmapServer::create(Address self, Address size, Int mode) {
    constexpr std::size_t heap_size = 4 << 20;
    release(self);
    if (!thread_.holds_any(Resource::window_session)) {
        return error::could_not_connect;
    }
    require(mode == display_mode::colour_4k || mode == display_mode::colour_64k, Reason::not_modelled,
            "a bitmap in display mode " + std::to_string(mode));
    Bitmap bitmap{thread_.memory().size(size),
                  mode == display_mode::colour_4k ? PixelFormat::rgb444 : PixelFormat::rgb565,
                  {}};
    if (bitmap.size.width <= 0 || bitmap.size.height <= 0) {
        return error::argument;
    }
    const std::uint64_t bytes = std::uint64_t{bitmap.row_size()} * static_cast<Word>(bitmap.size.height);
    if (bytes + bytes_in_use() > heap_size) {
        return error::no_memory;
    }
    bitmap.bytes.assign(bytes, rubbish);
    bitmaps_.emplace(thread_.open(Resource::bitmap, self), std::move(bitmap));
    return error::none;
}

void BitmapServer::destroy(Address self, Word flag) {
    release(self);
    thread_.destroy(self, flag);
}

void BitmapServer::release(Address self) {
    require_unlocked();
    thread_.require_constructed(Resource::bitmap, self);
    if (thread_.memory().word(self) != 0) {
        require(!bitmap_in(self).in_queue, Reason::bad_bitmap,
                "a blit of it has yet to be flushed (WSERV 7)");
        bitmaps_.erase(thread_.close(Resource::bitmap, self));
    }
}

Bitmap& BitmapServer::bitmap_in(Address self) {
    const auto found = bitmaps_.find(thread_.memory().word(self));
    require(found != bitmaps_.end(), Reason::bad_bitmap, "the bitmap has not been created (WSERV 7)");
    require(thread_.holds_any(Resource::window_session), Reason::bad_bitmap,
            "the bitmap has outlived the RWsSession");
    return found->second;
}

Bitmap& BitmapServer::bitmap_to_change(Address self) {
    Bitmap& bitmap = bitmap_in(self);
    require(!bitmap.in_queue, Reason::drawing_unflushed,
            "the server reads the pixels of a blit at the flush, so they must not change before it");
    return bitmap;
}

void BitmapServer::lock_heap(Address self) {
    bitmap_in(self);
    ++locks_;
}

Address BitmapServer::data_address(Address self) {
    Bitmap& bitmap = bitmap_to_change(self);
    require(locks_ > 0, Reason::heap_not_locked, "the bitmap may move at any moment");
    if (bitmap.address == 0) {
        bitmap.address = thread_.memory().map(Memory::Use::bitmap, bitmap.bytes);
    }
    return bitmap.address;
}

void BitmapServer::unlock_heap(Address self) {
    bitmap_in(self);
    require(locks_ > 0, Reason::heap_not_locked, "there is no lock to release");
    if (--locks_ > 0) {
        return;
    }
    for (auto& [handle, bitmap] : bitmaps_) {
        if (bitmap.address != 0) {
            thread_.memory().unmap(std::exchange(bitmap.address, 0));
        }
    }
}

void BitmapServer::set_scan_line(Address self, Address pixels, Int y) {
    Bitmap& bitmap = bitmap_to_change(self);
    const std::span<const std::uint8_t> row = thread_.memory().data_of(pixels);
    if (y >= 0 && y < bitmap.size.height) {
        std::copy_n(row.begin(), std::min(row.size(), bitmap.row_size()),
                    &bitmap.bytes[static_cast<std::size_t>(y) * bitmap.row_size()]);
    }
}

void BitmapServer::require_unlocked() const {
    require(locks_ == 0, Reason::heap_locked, "with the bitmap heap locked, this can hang the whole display");
}

std::size_t BitmapServer::bytes_in_use() const {
    std::size_t total = 0;
    for (const auto& [handle, bitmap] : bitmaps_) {
        total += bitmap.bytes.size();
    }
    return total;
}

}  // namespace clamshell::eka1
