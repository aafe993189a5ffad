#include "simulator/eka1/memory.hpp"

#include <algorithm>

#include "epoc/formats/bytes.hpp"
#include "platform/code_page.hpp"

namespace clamshell::eka1 {
namespace {

/// No area starts lower, so that null and the usual link addresses stay unmapped.
constexpr Address ram_base = 0x1100'0000;

/// The top four bits of a descriptor.
enum DescriptorType : Word { constant_buffer, constant_pointer, pointer, buffer };
constexpr int length_bits = 28;

}  // namespace

Address Memory::map(Use use, std::span<std::uint8_t> bytes) {
    const std::size_t count = (bytes.size() >> slot_bits) + 1;
    const std::size_t first = use == Use::code ? code_base >> slot_bits : find_free_slots(count);
    const auto base = static_cast<Address>(first << slot_bits);
    if (base != 0) {
        std::fill_n(&areas_[first], count, Area{use, base, static_cast<Word>(bytes.size()), bytes.data()});
    }
    if (use == Use::stack) {
        stack_ = areas_[first];
    }
    return base;
}

std::size_t Memory::find_free_slots(std::size_t count) {
    constexpr std::size_t lowest = ram_base >> slot_bits;
    constexpr std::size_t total = (Heap::base >> slot_bits) - lowest;
    std::size_t run = 0;
    for (std::size_t tried = 0; tried < total + count; ++tried) {
        const std::size_t slot = next_slot_++ % total;
        run = slot != 0 && areas_[lowest + slot].bytes == nullptr ? run + 1 : 0;
        if (run == count + 2) {  // With a gap on each side.
            return lowest + slot - count;
        }
    }
    return 0;
}

void Memory::unmap(Address base) {
    for (std::size_t slot = base >> slot_bits; areas_[slot].base == base; ++slot) {
        areas_[slot] = {.use = areas_[slot].use, .base = base};
    }
}

Fault Memory::diagnose(Address address, Word size, Access access, Address stack_pointer) const {
    const std::string what = std::string(access == Access::read ? "read" : "write") + " of " +
                             std::to_string(size) + (size == 1 ? " byte at " : " bytes at ") +
                             epoc::hex(address);
    if (find(address, size, access) != nullptr) {
        return {"unaligned-access", what};
    }
    constexpr Word largest_push = 1024;
    if (address < stack_.base &&
        address + largest_push >= std::min(stack_pointer, stack_.base - (1U << slot_bits))) {
        return {"stack-overflow", "the stack holds " + std::to_string(stack_.size) +
                                      " bytes (KERN-EXEC 3); STACK in clamshell_add_program sets its size"};
    }
    if (const std::string place = heap_.describe(address, size); !place.empty()) {
        return {"bad-pointer", what + ", " + place};
    }
    const Area& area = areas_[address >> slot_bits];
    if (area.use == Use::bitmap && area.bytes == nullptr) {
        return {"stale-bitmap-address", what + ", where a bitmap was until the heap was unlocked"};
    }
    return {"bad-pointer", what + " (KERN-EXEC 3)"};
}

std::span<std::uint8_t> Memory::bytes(Address address, Word size, Access access, Word alignment) const {
    if (size == 0) {
        return {};
    }
    std::uint8_t* const found = find(address, size, access);
    if (found == nullptr || address % alignment != 0) {
        throw diagnose(address, size, access);
    }
    return {found, size};
}

Word Memory::word(Address address) const {
    return epoc::word_at(bytes(address, 4, Access::read, 4), 0);
}

void Memory::put(Address address, std::initializer_list<Word> words) const {
    for (const Word value : words) {
        epoc::set_word_at(bytes(address, 4, Access::write, 4), 0, value);
        address += 4;
    }
}

Point Memory::point(Address address) const {
    // Far off any screen, and small enough that sums of coordinates cannot overflow.
    constexpr Int limit = 1 << 24;
    const auto coordinate = [&](Address at) { return std::clamp(static_cast<Int>(word(at)), -limit, limit); };
    return {coordinate(address), coordinate(address + 4)};
}

Size Memory::size(Address address) const {
    const Point corner = point(address);
    return {corner.x, corner.y};
}

Rect Memory::rect(Address address) const {
    const Point first = point(address);
    const Point last = point(address + 8);
    return {first.x, first.y, last.x, last.y};
}

Memory::Descriptor Memory::descriptor_at(Address address) const {
    const Word type = word(address) >> length_bits;
    const Word length = word(address) & ((1U << length_bits) - 1);
    require(type <= buffer, "bad-descriptor", "its type is unknown");
    require(type < pointer || length <= word(address + 4), "bad-descriptor",
            "its length is above its maximum");
    const Address field = address + (type < pointer ? 4 : 8);
    return {type, length, type == constant_pointer || type == pointer ? word(field) : field};
}

std::span<const std::uint8_t> Memory::data_of(Address descriptor) const {
    const Descriptor found = descriptor_at(descriptor);
    return bytes(found.data, found.length, Access::read);
}

std::u16string Memory::characters_of(Address descriptor) const {
    const Descriptor found = descriptor_at(descriptor);
    epoc::ByteReader characters(
        bytes(found.data, found.length * character_size_, Access::read, character_size_), "a descriptor");
    std::u16string text;
    while (!characters.at_end()) {
        text += static_cast<char16_t>(character_size_ == 1 ? code_page::character_of(characters.u8())
                                                           : characters.u16());
    }
    return text;
}

std::string Memory::text_of(Address descriptor) const {
    std::string text;
    for (const char16_t character : characters_of(descriptor)) {
        text += character == 0 ? '\0' : epoc::printable(character);
    }
    return text;
}

void Memory::put_file_name(Address at, std::string_view name) const {
    constexpr Word capacity = 256;
    name = name.substr(0, capacity);
    put(at, {buffer << length_bits | static_cast<Word>(name.size()), capacity});
    const std::span<std::uint8_t> room = bytes(at + 8, capacity * character_size_, Access::write);
    std::fill(room.begin(), room.end(), rubbish);
    std::fill_n(room.begin(), name.size() * character_size_, 0);
    for (std::size_t index = 0; index < name.size(); ++index) {
        room[index * character_size_] = static_cast<std::uint8_t>(name[index]);
    }
}

std::size_t Memory::fill(Address descriptor, std::span<const std::uint8_t> source) const {
    const Descriptor found = descriptor_at(descriptor);
    require(found.type >= pointer, "bad-descriptor", "it is not modifiable");
    const std::span<std::uint8_t> room = bytes(found.data, word(descriptor + 4), Access::write);
    const std::size_t count = std::min(room.size(), source.size());
    std::copy_n(source.begin(), count, room.begin());
    put(descriptor, {found.type << length_bits | static_cast<Word>(count)});
    return count;
}

}  // namespace clamshell::eka1
