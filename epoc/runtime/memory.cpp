// The few C library functions that the compiler and the standard headers call by themselves.

#include <cstddef>
#include <cstdint>

namespace {

using Byte = unsigned char;
using Word = std::uint32_t;

/// Moved by one `ldm` and one `stm`.
struct Block {
    std::uint32_t words[4];
};

std::uintptr_t address_of(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

template <class Unit>
void copy_units(Byte*& to, const Byte*& from, std::size_t& size) {
    for (; size >= sizeof(Unit); size -= sizeof(Unit), to += sizeof(Unit), from += sizeof(Unit)) {
        *reinterpret_cast<Unit*>(to) = *reinterpret_cast<const Unit*>(from);
    }
}

template <class Unit>
void fill_units(Byte*& to, Unit value, std::size_t& size) {
    for (; size >= sizeof(Unit); size -= sizeof(Unit), to += sizeof(Unit)) {
        *reinterpret_cast<Unit*>(to) = value;
    }
}

}  // namespace

extern "C" {

void* memcpy(void* destination, const void* source, std::size_t size) {
    auto* to = static_cast<Byte*>(destination);
    const auto* from = static_cast<const Byte*>(source);
    if ((address_of(to) ^ address_of(from)) % sizeof(Word) == 0) {
        for (; size > 0 && address_of(to) % sizeof(Word) != 0; --size) {
            *to++ = *from++;
        }
        copy_units<Block>(to, from, size);
        copy_units<Word>(to, from, size);
    }
    copy_units<Byte>(to, from, size);
    return destination;
}

void* memmove(void* destination, const void* source, std::size_t size) {
    auto* to = static_cast<Byte*>(destination);
    const auto* from = static_cast<const Byte*>(source);
    if (address_of(to) - address_of(from) >= size) {
        return memcpy(to, from, size);  // It goes forwards, and reads each unit before it writes it.
    }
    if ((address_of(to) | address_of(from) | size) % sizeof(Word) == 0) {
        for (size /= sizeof(Word); size-- > 0;) {
            reinterpret_cast<Word*>(to)[size] = reinterpret_cast<const Word*>(from)[size];
        }
    } else {
        while (size-- > 0) {
            to[size] = from[size];
        }
    }
    return destination;
}

void* memset(void* destination, int value, std::size_t size) {
    auto* to = static_cast<Byte*>(destination);
    const auto byte = static_cast<Byte>(value);
    for (; size > 0 && address_of(to) % sizeof(Word) != 0; --size) {
        *to++ = byte;
    }
    const std::uint32_t word = byte * std::uint32_t{0x01010101};
#pragma GCC unroll 8  // A start clears half a megabyte.
    for (; size >= sizeof(Block); size -= sizeof(Block), to += sizeof(Block)) {
        *reinterpret_cast<Block*>(to) = {{word, word, word, word}};
    }
    fill_units<Word>(to, word, size);
    fill_units(to, byte, size);
    return destination;
}

int memcmp(const void* first, const void* second, std::size_t size) {
    const auto* a = static_cast<const Byte*>(first);
    const auto* b = static_cast<const Byte*>(second);
    for (; size > 0; --size, ++a, ++b) {
        if (*a != *b) {
            return *a - *b;
        }
    }
    return 0;
}

void* memchr(const void* bytes, int value, std::size_t size) {
    for (const auto* byte = static_cast<const Byte*>(bytes); size > 0; --size, ++byte) {
        if (*byte == static_cast<Byte>(value)) {
            return const_cast<Byte*>(byte);
        }
    }
    return nullptr;
}

std::size_t strlen(const char* text) {
    const char* end = text;
    while (*end != '\0') {
        ++end;
    }
    return static_cast<std::size_t>(end - text);
}

/// newlib's reads a word beyond the text, which may be beyond the heap.
char* strcpy(char* destination, const char* source) {
    return static_cast<char*>(memcpy(destination, source, strlen(source) + 1));
}

}  // extern "C"
