// Writes the desktop icon as a PNG file, for installing.

#include <png.h>

#include <iostream>

#include "assets/baker/picture_source.hpp"

namespace clamshell::art {
namespace {

constexpr int enlargement = 4;

void write_icon(const Drawing& icon, const char* file) {
    const Size size{icon.size.width * enlargement, icon.size.height * enlargement};
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const std::optional<Colour> colour = icon.at(x / enlargement, y / enlargement);
            const unsigned nibbles = colour ? static_cast<unsigned>(*colour) << 4 | 15 : 0;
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
    if (argc != 3) {
        std::cerr << "usage: clamshell-icon ICONS.txt OUTPUT.png\n";
        return 2;
    }
    try {
        write_icon(find_drawing(read_drawings(argv[1]), "desktop"), argv[2]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
