#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "platform/geometry.hpp"
#include "simulator/eka1/fault.hpp"
#include "simulator/eka1/heap.hpp"
#include "simulator/eka1/symbian.hpp"

namespace clamshell::eka1 {

/// The address space of one process. Each area stands alone between unmapped gaps and is checked to the
/// byte, and an address is not used again for a long while, so overruns and stale pointers both fault.
class Memory {
public:
    enum class Use : std::uint8_t { none, code, data, stack, bitmap };

    /// Every area but the code lies below `ram_end`. The code is far from any link address, and high
    /// enough to be negative in a signed comparison.
    static constexpr Address ram_end = Heap::end;
    static constexpr Address code_base = 0xFF40'0000;

    Memory(System system, std::size_t heap_limit)
        : character_size_(system == System::r5 ? 1 : 2), heap_(heap_limit) {}

    Heap& heap() { return heap_; }
    const Heap& heap() const { return heap_; }

    /// Makes `bytes`, which the caller keeps, visible to the program. Gives 0 if there is no room.
    Address map(Use use, std::span<std::uint8_t> bytes);
    void unmap(Address base);

    /// Null unless the program may touch all `size` bytes.
    std::uint8_t* find(Address address, Word size, Access access) const {
        if (address - Heap::base < Heap::end - Heap::base) {
            return heap_.find(address, size, access);
        }
        const Area& area = areas_[address >> slot_bits];
        const std::uint64_t offset = address - area.base;
        const bool allowed = offset + size <= area.size && (access == Access::read || area.use != Use::code);
        return allowed ? area.bytes + offset : nullptr;
    }

    /// What is wrong with an access that is unaligned or that `find` refused.
    /// A large frame can take the stack pointer far below the stack, so give that if it is known.
    Fault diagnose(Address address, Word size, Access access, Address stack_pointer = ram_end) const;

    // Accesses by the system on the program's behalf. They fault as the program's own would.
    std::span<std::uint8_t> bytes(Address address, Word size, Access access, Word alignment = 1) const;
    Word word(Address address) const;
    void put(Address address, std::initializer_list<Word> words) const;
    Point point(Address address) const;
    Size size(Address address) const;
    Rect rect(Address address) const;

    // Descriptors, Symbian's strings and buffers.
    std::span<const std::uint8_t> data_of(Address descriptor) const;
    /// A descriptor of the system's characters.
    std::u16string characters_of(Address descriptor) const;
    /// The same, with a question mark for each beyond ASCII.
    std::string text_of(Address descriptor) const;
    /// Makes a TFileName.
    void put_file_name(Address at, std::string_view name) const;
    /// Copies as much as fits into an 8-bit descriptor, sets its length and returns that.
    std::size_t fill(Address descriptor, std::span<const std::uint8_t> source) const;

private:
    /// An area takes three slots or more, and a Series 7's screen is 80 bitmaps.
    static constexpr int slot_bits = 18;

    struct Area {
        Use use = Use::none;  ///< Outlives `unmap`, to tell what a stale pointer once was.
        Address base = 0;
        Word size = 0;
        std::uint8_t* bytes = nullptr;
    };

    struct Descriptor {
        Word type;
        Word length;
        Address data;
    };

    Descriptor descriptor_at(Address address) const;
    std::size_t find_free_slots(std::size_t count);

    Word character_size_;
    Heap heap_;
    Area stack_;
    std::vector<Area> areas_ = std::vector<Area>(std::size_t{1} << (32 - slot_bits));
    std::size_t next_slot_ = 0;
};

}  // namespace clamshell::eka1
