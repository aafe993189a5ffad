#pragma once

#include <string>
#include <vector>

#include "core/ui/canvas.hpp"

namespace clamshell::test {

inline constexpr std::array every_format{PixelFormat::rgb444, PixelFormat::rgb565, PixelFormat::grey16,
                                         PixelFormat::colour256, PixelFormat::palette};

/// A surface of its own, filled at first with a value that no colour becomes.
class Paper {
public:
    static constexpr Pixel blank = 0xF001;

    explicit Paper(Size size, PixelFormat format = PixelFormat::rgb444)
        : size_(size), format_(format), pixels_(static_cast<std::size_t>(stride() * size.height), blank) {}

    Size size() const { return size_; }
    ui::Canvas canvas() { return ui::Canvas({pixels_.data(), size_, stride(), format_}); }
    Pixel& at(int x, int y) { return pixels_[y * stride() + x]; }

    /// # where the pixel is `ink`, a dot where it is blank, and + elsewhere.
    std::vector<std::string> rows_of(Colour ink) {
        std::vector<std::string> rows(size_.height);
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x) {
                const char other = at(x, y) == blank ? '.' : '+';
                rows[y] += at(x, y) == to_pixel(ink, format_) ? '#' : other;
            }
        }
        return rows;
    }

    friend bool operator==(const Paper&, const Paper&) = default;

private:
    int stride() const { return size_.width + size_.width % 2; }

    Size size_;
    PixelFormat format_;
    std::vector<Pixel> pixels_;
};

}  // namespace clamshell::test
