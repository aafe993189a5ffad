#pragma once

#include <cstdint>

#include "platform/surface.hpp"

namespace clamshell {

/// The look and habits that a machine's own programs share.
enum class FrameStyle : std::uint8_t { series80, eikon, touch };

/// A browser keeps Ctrl and Tab for itself, so other keys stand in for them there.
enum class KeyNames : std::uint8_t { own, browser };

/// A machine, as far as the core needs to know it. Any size from 480×160 to 640×480 will do or, with the
/// touch frame, from 212×320 either way round.
struct Device {
    Size screen;
    PixelFormat format = PixelFormat::rgb444;
    bool pen = false;  ///< With a pen, whatever can be typed can also be tapped.
    FrameStyle frame = FrameStyle::series80;
    KeyNames keys = KeyNames::own;

    constexpr bool touch() const { return frame == FrameStyle::touch; }
    /// Whether there are keys to name, and a cursor for them to move.
    constexpr bool has_keys() const { return !touch(); }
    /// No real program has shown how to call a Psion's speaker.
    constexpr bool can_beep() const { return frame != FrameStyle::eikon; }
};

}  // namespace clamshell
