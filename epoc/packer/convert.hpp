#pragma once

#include "epoc/formats/e32.hpp"
#include "epoc/formats/elf.hpp"

namespace clamshell::epoc {

/// Turns a program that was linked by runtime/e32.ld into an image. Throws FormatError for whatever
/// the phone's loader would get wrong.
E32Image convert_to_exe(const Elf& elf);

/// The same for an APP: a DLL with one export and no variables.
E32Image convert_to_app(const Elf& elf, std::uint32_t app_uid);

}  // namespace clamshell::epoc
