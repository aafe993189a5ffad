#pragma once

#include <cstddef>
#include <string>

#include "simulator/eka1/fault.hpp"
#include "simulator/eka1/heap.hpp"

namespace clamshell::eka1 {

/// What a call of User::Panic means.
Fault fault_of_panic(std::string category, Int number, const std::string& program_name, const Heap& heap);

/// Says that the heap had no room for `size` bytes, and how to enlarge it.
std::string full_heap_text(Word size, const Heap& heap);

}  // namespace clamshell::eka1
