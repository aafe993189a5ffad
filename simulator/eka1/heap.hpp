#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "simulator/eka1/symbian.hpp"

namespace clamshell::eka1 {

enum class Access : std::uint8_t { read, write };

/// A program's heap. Each cell lies in a slot that is larger than it, and a freed slot waits before it is
/// used again, so that overruns and stale pointers both fault. Only the cells count towards the limit.
class Heap {
public:
    static constexpr Address base = 0x2000'0000;
    static constexpr Address end = 0x7F00'0000;

    explicit Heap(std::size_t limit);

    /// 0 if the heap is full.
    Address allocate(Word size, std::uint8_t filling);
    /// The cell always moves. If there is no room it stays, and the result is 0.
    Address reallocate(Address cell, Word size);
    void free(Address cell);

    bool is_cell(Address address) const;
    std::size_t in_use() const { return in_use_; }
    std::size_t limit() const { return limit_; }
    /// The size of the latest request that found no room, if there was one since this was last asked.
    std::optional<Word> take_refusal() { return std::exchange(refusal_, std::nullopt); }

    /// Null unless all `size` bytes lie in one cell. A read may go on to the end of the cell's last word,
    /// as the library's string functions do.
    std::uint8_t* find(Address address, Word size, Access access) const {
        const Slot* const slot = slot_at(address);
        if (slot == nullptr || !slot->in_use) {
            return nullptr;
        }
        const std::uint64_t offset = address - slot->cell;
        const Word room = access == Access::read ? (slot->size + 3) & ~3U : slot->size;
        return offset + size <= room ? slot->bytes + offset : nullptr;
    }

    /// Where an address lies, as in "in a freed heap cell of 8 bytes". Empty if no cell is near.
    std::string describe(Address address, Word size) const;

private:
    static constexpr int page_bits = 16;

    struct Slot {
        std::uint8_t* bytes = nullptr;
        Address cell = 0;  ///< 0 until the slot is first used. It and `size` outlive the cell.
        Word size : 31 = 0;
        Word in_use : 1 = 0;
    };

    /// Slots of one size, side by side, which fill one page or more.
    struct Row {
        Address start;
        int slot_bits;
        std::vector<Slot> slots;
        std::unique_ptr<std::uint8_t[]> bytes;  // NOLINT(*-avoid-c-arrays): a vector would touch every page.
    };

    Row* row_at(Address address) const {
        const std::size_t page = (address - base) >> page_bits;
        return page < pages_.size() ? pages_[page] : nullptr;
    }
    Slot* slot_at(Address address) const {
        Row* const row = row_at(address);
        return row != nullptr ? &row->slots[(address - row->start) >> row->slot_bits] : nullptr;
    }

    Slot& slot_to_free(Address cell) const;
    Address place(Word size, std::size_t room);
    Address take_slot(int slot_bits);
    void add_row(int slot_bits);

    std::size_t limit_;
    std::size_t in_use_ = 0;
    Word cells_made_ = 0;
    std::optional<Word> refusal_;
    std::deque<Row> rows_;
    std::vector<Row*> pages_;
    /// The addresses of the free slots of each size, in the order in which they will be used.
    std::array<std::deque<Address>, 32> free_slots_;
};

}  // namespace clamshell::eka1
