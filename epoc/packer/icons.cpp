#include "epoc/packer/icons.hpp"

#include "assets/baker/png_source.hpp"

namespace clamshell::epoc {

std::vector<Icon> read_icons(const std::filesystem::path& file, System system) {
    const std::vector<art::IconSize> psion{
        {"psion48", {48, 48}}, {"psion32", {32, 32}}, {"psion24", {24, 24}}};
    const std::vector<art::IconSize> series80{art::small_icon, {"large", {64, 50}}};
    std::vector<Icon> icons;
    for (const art::Drawing& drawing : art::read_icon(file, system == System::r5 ? psion : series80)) {
        icons.push_back({drawing.size, drawing.pixels});
        for (std::optional<Colour>& colour : icons.back().pixels) {
            if (colour && system == System::r5) {
                colour = static_cast<Colour>(to_pixel(*colour, PixelFormat::colour256));
            }
        }
    }
    return icons;
}

}  // namespace clamshell::epoc
