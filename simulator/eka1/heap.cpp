#include "simulator/eka1/heap.hpp"

#include <algorithm>
#include <bit>

#include "epoc/formats/bytes.hpp"
#include "simulator/eka1/fault.hpp"

namespace clamshell::eka1 {
namespace {

constexpr std::size_t largest_heap = 64 << 20;

/// A slot leaves 8 or 12 bytes before its cell, and at least 4 after it.
constexpr Word least_margin = 8;
constexpr Word both_margins = 16;

/// A freed slot is used again only when free slots of its size add up to more than this.
constexpr std::size_t bytes_kept_free = 1 << 20;

/// The system keeps each cell's length in the word before it.
std::size_t cost_of(Word size) {
    return epoc::padded_to_word(std::max<std::size_t>(size, 1)) + 4;
}

}  // namespace

Heap::Heap(std::size_t limit) : limit_(std::min(limit, largest_heap)) {}

Address Heap::allocate(Word size, std::uint8_t filling) {
    const Address cell = place(size, limit_ - in_use_);
    if (cell != 0) {
        std::fill_n(slot_at(cell)->bytes, epoc::padded_to_word(size), filling);
    }
    return cell;
}

Address Heap::reallocate(Address cell, Word size) {
    if (cell == 0) {
        return allocate(size, rubbish);
    }
    // The system may resize a cell where it lies, so the old one's room counts as free.
    const Slot& old = slot_to_free(cell);
    const Address moved = place(size, limit_ - in_use_ + cost_of(old.size));
    if (moved != 0) {
        std::uint8_t* const bytes = slot_at(moved)->bytes;
        std::fill(std::copy_n(old.bytes, std::min<Word>(old.size, size), bytes),
                  bytes + epoc::padded_to_word(size), rubbish);
        free(cell);
    }
    return moved;
}

void Heap::free(Address cell) {
    Slot& slot = slot_to_free(cell);
    slot.in_use = 0;
    in_use_ -= cost_of(slot.size);
    const Row& row = *row_at(cell);
    const Address start = row.start + ((cell - row.start) >> row.slot_bits << row.slot_bits);
    free_slots_.at(static_cast<std::size_t>(row.slot_bits)).push_back(start);
}

bool Heap::is_cell(Address address) const {
    const Slot* const slot = slot_at(address);
    return slot != nullptr && slot->in_use && slot->cell == address;
}

Heap::Slot& Heap::slot_to_free(Address cell) const {
    Slot* const slot = slot_at(cell);
    if (is_cell(cell)) {
        return *slot;
    }
    if (slot != nullptr && slot->cell == cell) {
        throw Fault("bad-free", "the heap cell at " + epoc::hex(cell) + " has been freed already");
    }
    const std::string place = describe(cell, 1);
    throw Fault("bad-free",
                epoc::hex(cell) + (place.empty() ? " is not a heap cell"
                                                 : " is not the start of a cell: it lies " + place));
}

std::string Heap::describe(Address address, Word size) const {
    const Slot* const slot = slot_at(address);
    if (slot == nullptr || slot->cell == 0) {
        return "";
    }
    const Word length = slot->size;
    const std::string cell = std::string(slot->in_use ? "a" : "a freed") + " heap cell of " +
                             std::to_string(length) + (length == 1 ? " byte" : " bytes");
    if (address < slot->cell) {
        return "before the start of " + cell;
    }
    return (std::uint64_t{address - slot->cell} + size > length ? "past the end of " : "in ") + cell;
}

Address Heap::place(Word size, std::size_t room) {
    const auto slot_bits = static_cast<int>(std::bit_width(std::max<Word>(size, 1) + both_margins - 1));
    const Address start = cost_of(size) <= room ? take_slot(slot_bits) : 0;
    if (start == 0) {
        refusal_ = size;
        return 0;
    }
    // Half of the cells are not aligned to eight bytes, in an order that no loop keeps step with.
    const Address cell = start + least_margin + (std::popcount(++cells_made_) % 2 == 0 ? 0 : 4);
    const Row& row = *row_at(cell);
    constexpr Word size_mask = 0x7FFF'FFFF;
    *slot_at(cell) = {row.bytes.get() + (cell - row.start), cell, size & size_mask, 1};
    in_use_ += cost_of(size);
    return cell;
}

/// 0 if the addresses have run out.
Address Heap::take_slot(int slot_bits) {
    std::deque<Address>& slots = free_slots_.at(static_cast<std::size_t>(slot_bits));
    const bool has_unused = !slots.empty() && slot_at(slots.front())->cell == 0;
    if (!has_unused && slots.size() <= std::max<std::size_t>(bytes_kept_free >> slot_bits, 1)) {
        add_row(slot_bits);
    }
    if (slots.empty()) {
        return 0;
    }
    const Address start = slots.front();
    slots.pop_front();
    return start;
}

void Heap::add_row(int slot_bits) {
    const Word size = 1U << std::max(slot_bits, page_bits);
    const Address start = base + static_cast<Word>(pages_.size() << page_bits);
    if (size > end - start) {
        return;
    }
    rows_.push_back({start, slot_bits, std::vector<Slot>(size >> slot_bits),
                     std::make_unique_for_overwrite<std::uint8_t[]>(size)});  // NOLINT(*-avoid-c-arrays)
    pages_.insert(pages_.end(), size >> page_bits, &rows_.back());
    for (Word offset = size; offset != 0;) {
        offset -= 1U << slot_bits;
        free_slots_.at(static_cast<std::size_t>(slot_bits)).push_front(start + offset);
    }
}

}  // namespace clamshell::eka1
