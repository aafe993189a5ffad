#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "epoc/formats/bytes.hpp"
#include "platform/surface.hpp"

namespace clamshell::epoc {

inline constexpr std::size_t max_aif_size = 1 << 20;
inline constexpr int max_icon_side = 256;

struct Icon {
    Size size;
    std::vector<std::optional<Colour>> pixels;  ///< Row by row; nothing where it is transparent.

    friend bool operator==(const Icon&, const Icon&) = default;
};

/// An application information file: what the phone's Desk shows of a program.
struct Aif {
    std::uint32_t uid = 0;
    std::string caption;  ///< Printable ASCII, 63 characters at most.
    std::vector<Icon> icons;

    friend bool operator==(const Aif&, const Aif&) = default;
};

/// Takes the stream-store form, with 12-bit icons and 1-bit masks, and gives its first caption.
Aif read_aif(ByteView file);
Bytes write_aif(const Aif& aif);

}  // namespace clamshell::epoc
