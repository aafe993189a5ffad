#pragma once

#include "platform/surface.hpp"

// The colours of the frame. Neighbours differ in lightness too, for screens of 16 greys.
namespace clamshell::ui::theme {

inline constexpr Colour paper{0xFFF};
inline constexpr Colour ink{0x000};
inline constexpr Colour quiet_ink{0x556};
inline constexpr Colour dimmed_ink{0x999};

inline constexpr Colour main{0x369};
inline constexpr Colour deep{0x247};
inline constexpr Colour pale{0xBDF};  ///< For text on `main` and `deep`.
inline constexpr Colour panel{0xEEE};
inline constexpr Colour rule{0xBBC};

inline constexpr Colour accent{0xFC3};
inline constexpr Colour highlight{0xFEB};
inline constexpr Colour warning{0xB21};
inline constexpr Colour warning_ground{0xFCB};
inline constexpr Colour success{0x173};
inline constexpr Colour success_ground{0xDFD};

}  // namespace clamshell::ui::theme
