// Programs that use the heap as C programs do, rightly and wrongly.

#include "tests/simulator/eka1/arm/system.hpp"

namespace clamshell::specimen {
namespace {

struct Link {
    Link* next;
    int number;
};

}  // namespace

/// Fills the heap twice, and leaves it full.
SPECIMEN(fill_heap_with_links) {
    Link* list = nullptr;
    int made = 0;
    int unaligned = 0;
    while (void* const cell = alloc(sizeof(Link))) {
        *static_cast<Link*>(cell) = {list, made++};
        list = static_cast<Link*>(cell);
        unaligned += reinterpret_cast<std::uintptr_t>(cell) % 8 == 4 ? 1 : 0;
    }
    int intact = 0;
    while (list != nullptr && list->number == made - 1 - intact) {
        Link* const next = list->next;
        free_cell(list);
        list = next;
        ++intact;
    }
    int made_again = 0;
    while (alloc(sizeof(Link)) != nullptr) {
        ++made_again;
    }
    return report({made, intact, made_again, unaligned});
}

/// Doubles a cell until the heap is full.
SPECIMEN(grow_one_cell) {
    int size = 8;
    auto* cell = static_cast<int*>(resize_cell(nullptr, size - 4));
    *cell = 1234;
    while (void* const moved = resize_cell(cell, 2 * size - 4)) {
        cell = static_cast<int*>(moved);
        size *= 2;
        cell[size / 4 - 2] = size;
    }
    return report({cell[0], cell[size / 4 - 2]});
}

SPECIMEN(allocate_and_free_often) {
    for (int count = 0; count < 1'000'000; ++count) {
        free_cell(alloc(24));
    }
    return 0;
}

SPECIMEN(flush_file_often) {
    FileSession files;
    replace_file(files.file, &files.handle, &temporary, for_writing);
    for (int count = 0; count < 110'000; ++count) {
        flush_file(files.file);
    }
    close_file(files.file);
    return 0;
}

SPECIMEN(overrun_odd_cell) {
    auto* const cell = static_cast<volatile char*>(alloc(5));
    cell[5] = cell[7];
    return 0;
}

SPECIMEN(underrun_heap_cell) {
    return static_cast<volatile int*>(alloc(100'000))[-1];
}

SPECIMEN(use_long_after_free) {
    void* const cell = alloc(8);
    free_cell(cell);
    for (int count = 0; count < 10'000; ++count) {
        alloc(8);
    }
    return *static_cast<volatile int*>(cell);
}

SPECIMEN(use_after_resize) {
    void* const cell = alloc(8);
    resize_cell(cell, 12);
    return *static_cast<volatile int*>(cell);
}

SPECIMEN(free_middle_of_cell) {
    free_cell(static_cast<char*>(alloc(8)) + 4);
    return 0;
}

SPECIMEN(resize_variable) {
    int variable = 0;
    resize_cell(&variable, 8);
    return 0;
}

SPECIMEN(trust_full_heap) {
    *static_cast<volatile int*>(alloc(2 << 20)) = 0;
    return 0;
}

}  // namespace clamshell::specimen
