#include "assets/baker/png_source.hpp"

#include <png.h>

#include <algorithm>
#include <cerrno>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <memory>

#include "assets/baker/scaling.hpp"

namespace clamshell::art {
namespace {

constexpr png_uint_32 longest_png_side = 4096;
/// At two bytes each, more would not leave a device room to run.
constexpr std::size_t most_picture_pixels = 1 << 20;

/// libpng leaves by `longjmp` if it fails, so nothing here may have a destructor. Its simplified reader would
/// need no such care, but scrambles interlaced files of 16 bits.
bool decode(png_structp reader, png_infop info, FullColourImage& png) {
    if (setjmp(png_jmpbuf(reader)) != 0) {  // NOLINT(cert-err52-cpp)
        return false;
    }
    png_read_info(reader, info);
    const png_uint_32 width = png_get_image_width(reader, info);
    const png_uint_32 height = png_get_image_height(reader, info);
    if (std::max(width, height) > longest_png_side) {
        png_error(reader, "it is too large");
    }
    png_set_expand(reader);
    png_set_scale_16(reader);
    png_set_gray_to_rgb(reader);
    png_set_add_alpha(reader, 0xFF, PNG_FILLER_AFTER);
    png_set_alpha_mode(reader, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    const int passes = png_set_interlace_handling(reader);
    png_read_update_info(reader, info);
    png.size = {static_cast<int>(width), static_cast<int>(height)};
    png.pixels.resize(std::size_t{width} * height);
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t y = 0; y < height; ++y) {
            png_read_row(reader, reinterpret_cast<png_bytep>(&png.pixels[y * width]), nullptr);
        }
    }
    return true;
}

FullColourImage load_png(const std::filesystem::path& file) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"), std::fclose);
    if (!stream) {
        throw std::runtime_error("cannot read " + file.string() + ": " + std::strerror(errno));
    }
    std::string cause;
    const auto fail = [](png_structp reader, png_const_charp message) {
        *static_cast<std::string*>(png_get_error_ptr(reader)) = message;
        png_longjmp(reader, 1);
    };
    png_structp reader =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause, fail, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(reader);
    png_init_io(reader, stream.get());
    FullColourImage png;
    const bool decoded = info != nullptr && decode(reader, info, png);
    png_destroy_read_struct(&reader, &info, nullptr);
    if (!decoded) {
        throw std::runtime_error("cannot use " + file.string() + " (" +
                                 (std::feof(stream.get()) != 0 ? "it ends too soon" : cause) +
                                 "); save it as a PNG of at most 4096 by 4096 pixels");
    }
    return png;
}

Drawing drawn(const std::vector<Drawing>& sheet, const IconSize& wanted) {
    const Drawing& drawing = find_drawing(sheet, wanted.drawing);
    if (drawing.size != wanted.size) {
        throw std::runtime_error("the icon " + drawing.name + " must be " +
                                 std::to_string(wanted.size.width) + " by " +
                                 std::to_string(wanted.size.height) + " pixels");
    }
    return drawing;
}

}  // namespace

Drawing read_png(const std::filesystem::path& file) {
    const FullColourImage png = load_png(file);
    if (png.pixels.size() > most_picture_pixels) {
        throw std::runtime_error(file.string() + " has " + std::to_string(png.pixels.size()) +
                                 " pixels, and a picture may have " + std::to_string(most_picture_pixels) +
                                 "; scale it to the size at which it is shown");
    }
    return scaled(png, png.size);
}

std::vector<Drawing> read_icon(const std::filesystem::path& file, std::span<const IconSize> sizes) {
    const bool is_sheet = file.extension() == ".txt";
    const std::vector<Drawing> sheet = is_sheet ? read_drawings(file) : std::vector<Drawing>();
    const FullColourImage png = is_sheet ? FullColourImage{} : load_png(file);
    std::vector<Drawing> icons;
    for (const IconSize& wanted : sizes) {
        icons.push_back(is_sheet ? drawn(sheet, wanted) : scaled(png, wanted.size));
        if (std::ranges::none_of(icons.back().pixels, &std::optional<Colour>::has_value)) {
            throw std::runtime_error("the icon " + file.string() + " shows nothing at " +
                                     std::to_string(wanted.size.width) + " by " +
                                     std::to_string(wanted.size.height) +
                                     " pixels; draw something larger in it, at least half opaque");
        }
    }
    return icons;
}

}  // namespace clamshell::art
