#pragma once

#include <ostream>

#include "epoc/formats/bytes.hpp"

namespace clamshell::epoc {

/// Describes a SIS package, and the programs and icons in it.
void list_package(ByteView file, std::ostream& out);

}  // namespace clamshell::epoc
