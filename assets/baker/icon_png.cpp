// Writes the icon as a PNG file, for installing on a desktop or a phone.

#include <png.h>

#include <algorithm>
#include <iostream>

#include "assets/baker/picture_source.hpp"

namespace clamshell::art {
namespace {

/// A phone cuts its own shape out of an icon, so a margin is filled, with the touch frame's blue.
constexpr unsigned margin_nibbles = 0x247F;

void write_icon(const Drawing& icon, int enlargement, int margin, const char* file) {
    const Size size{icon.size.width * enlargement + 2 * margin, icon.size.height * enlargement + 2 * margin};
    const unsigned ground = margin > 0 ? margin_nibbles : 0;
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const bool inside =
                std::min(x, y) >= margin && x < size.width - margin && y < size.height - margin;
            const std::optional<Colour> colour =
                inside ? icon.at((x - margin) / enlargement, (y - margin) / enlargement) : std::nullopt;
            const unsigned nibbles = colour ? static_cast<unsigned>(*colour) << 4 | 15 : ground;
            for (const int shift : {12, 8, 4, 0}) {
                rgba.push_back(static_cast<std::uint8_t>((nibbles >> shift & 15) * 17));
            }
        }
    }
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(size.width);
    header.height = static_cast<png_uint_32>(size.height);
    header.format = PNG_FORMAT_RGBA;
    if (png_image_write_to_file(&header, file, 0, rgba.data(), 0, nullptr) == 0) {
        throw std::runtime_error(std::string("cannot write ") + file + ": " + header.message);
    }
}

}  // namespace
}  // namespace clamshell::art

int main(int argc, char** argv) {
    using namespace clamshell::art;
    if (argc != 5) {
        std::cerr << "usage: clamshell-icon ICONS.txt ENLARGEMENT MARGIN OUTPUT.png\n";
        return 2;
    }
    try {
        write_icon(find_drawing(read_drawings(argv[1]), "desktop"), std::stoi(argv[2]), std::stoi(argv[3]),
                   argv[4]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
