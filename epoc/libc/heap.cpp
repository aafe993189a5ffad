// Each block is a cell of the system's heap, as in EPOC's own C library.

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <new>

#include "epoc/runtime/stop.hpp"
#include "epoc/system/euser.hpp"

extern "C" void* memalign(std::size_t alignment, std::size_t size);

namespace {

using clamshell::epoc::sys::User;

constexpr std::size_t least_alignment = 8;
/// The system panics at half of this much.
constexpr std::size_t too_large = std::size_t{1} << 30;

/// A cell is aligned to only four bytes. So a block starts some way into it, and the word before says how
/// far.
std::size_t& offset_of(void* block) {
    return static_cast<std::size_t*>(block)[-1];
}

std::size_t offset_in(const char* cell, std::size_t alignment) {
    return alignment - (reinterpret_cast<std::uintptr_t>(cell) & (alignment - 1));
}

void* block_at(char* cell, std::size_t offset) {
    offset_of(cell + offset) = offset;
    return cell + offset;
}

char* cell_of(void* block) {
    return static_cast<char*>(block) - offset_of(block);
}

bool is_possible(std::size_t size, std::size_t padding) {
    return size < too_large && padding < too_large - size;
}

void* no_memory(_reent* context) {
    context->_errno = ENOMEM;
    return nullptr;
}

void* new_or_stop(std::size_t size, std::size_t alignment, const void* caller) {
    for (;;) {
        if (void* const block = alignment <= least_alignment ? malloc(size) : memalign(alignment, size)) {
            return block;
        }
        const std::new_handler make_room = std::get_new_handler();
        if (make_room == nullptr) {
            clamshell::epoc::stop_at(caller, "Heap ",
                                     static_cast<std::int32_t>(std::min<std::size_t>(size, INT32_MAX)));
        }
        make_room();
    }
}

}  // namespace

extern "C" {

void* _memalign_r(_reent* context, std::size_t alignment, std::size_t size) {
    alignment = std::max(alignment, least_alignment);
    auto* const cell = static_cast<char*>(
        is_possible(size, alignment) ? User::allocate(static_cast<std::int32_t>(size + alignment)) : nullptr);
    return cell != nullptr ? block_at(cell, offset_in(cell, alignment)) : no_memory(context);
}

void* _malloc_r(_reent* context, std::size_t size) {
    return _memalign_r(context, least_alignment, size);
}

void* _calloc_r(_reent* context, std::size_t count, std::size_t each) {
    std::size_t size = 0;
    void* const block =
        __builtin_mul_overflow(count, each, &size) ? no_memory(context) : _malloc_r(context, size);
    return block != nullptr ? std::memset(block, 0, size) : nullptr;
}

void* _realloc_r(_reent* context, void* block, std::size_t size) {
    if (block == nullptr) {
        return _malloc_r(context, size);
    }
    const std::size_t old_offset = offset_of(block);
    const std::size_t padding = std::max(old_offset, least_alignment);
    auto* const cell =
        static_cast<char*>(is_possible(size, padding)
                               ? User::reallocate(cell_of(block), static_cast<std::int32_t>(size + padding))
                               : nullptr);
    if (cell == nullptr) {
        return no_memory(context);
    }
    const std::size_t offset = offset_in(cell, least_alignment);
    if (offset != old_offset) {
        std::memmove(cell + offset, cell + old_offset, size);
    }
    return block_at(cell, offset);
}

void _free_r(_reent* /*context*/, void* block) {
    if (block != nullptr) {
        User::free(cell_of(block));
    }
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) {
    if (alignment < sizeof(void*) || (alignment & (alignment - 1)) != 0) {
        return EINVAL;
    }
    *block = memalign(alignment, size);
    return *block != nullptr ? 0 : ENOMEM;
}

}  // extern "C"

// The library's own would give no reason for stopping, and would stop for `std::nothrow` too. A program may
// replace these. `delete` is the library's, which calls `free`.
[[gnu::weak]] void* operator new(std::size_t size) {
    return new_or_stop(size, least_alignment, __builtin_return_address(0));
}

[[gnu::weak]] void* operator new(std::size_t size, std::align_val_t alignment) {
    return new_or_stop(size, static_cast<std::size_t>(alignment), __builtin_return_address(0));
}

[[gnu::weak]] void* operator new[](std::size_t size) {
    return operator new(size);
}

[[gnu::weak]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return malloc(size);
}

[[gnu::weak]] void* operator new[](std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return malloc(size);
}
