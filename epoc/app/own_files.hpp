#pragma once

#include <string_view>

#include "epoc/identity.hpp"
#include "epoc/system/types.hpp"

namespace clamshell::epoc {

inline sys::Text own_folder(char drive) {
    return sys::Text() << drive << applications_folder << program_identity.name.data() << '\\';
}

inline sys::Text own_file(char drive, std::string_view extension) {
    return own_folder(drive) << program_identity.name.data() << '.' << extension;
}

}  // namespace clamshell::epoc
