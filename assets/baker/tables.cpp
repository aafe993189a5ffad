#include "assets/baker/tables.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/ui/raster.hpp"

namespace clamshell::art {
namespace {

/// Runs are small, but must be read from the first to reach any row.
constexpr std::size_t most_runs = 2048;

std::vector<int> runs_of(const Drawing& drawing) {
    const std::vector<Colour> palette = drawing.palette();
    std::vector<int> runs;
    for (int y = 0; y < drawing.size.height; ++y) {
        for (int x = 0, length = 0; x < drawing.size.width; x += length) {
            const std::optional<Colour> colour = drawing.at(x, y);
            length = 1;
            while (length < 16 && x + length < drawing.size.width && drawing.at(x + length, y) == colour) {
                ++length;
            }
            const auto ink =
                colour ? std::find(palette.begin(), palette.end(), *colour) - palette.begin() + 1 : 0;
            runs.push_back(static_cast<int>(ink) << 4 | (length - 1));
        }
    }
    return runs;
}

std::vector<Pixel> raster_of(const Drawing& drawing) {
    std::vector<Pixel> pixels;
    for (int y = 0; y < drawing.size.height; ++y) {
        for (int x = 0; x < ui::Raster::stride_for(drawing.size.width); ++x) {
            const std::optional<Colour> colour = x < drawing.size.width ? drawing.at(x, y) : std::nullopt;
            pixels.push_back(colour ? static_cast<Pixel>(*colour) : ui::Raster::transparent);
        }
    }
    return pixels;
}

}  // namespace

std::string write_picture(std::ostream& out, const std::string& symbol, const Drawing& drawing) {
    const auto [width, height] = drawing.size;
    const std::vector<Colour> palette = drawing.palette();
    std::ostringstream picture;
    picture << "{\"" << drawing.name << "\", " << width << ", " << height << ", ";
    const std::vector<int> runs = runs_of(drawing);
    if (palette.size() > Drawing::most_inks || runs.size() > most_runs) {
        const bool opaque = std::ranges::all_of(drawing.pixels, &std::optional<Colour>::has_value);
        out << "alignas(4) ";
        write_table(out, "Pixel " + symbol + "_pixels", raster_of(drawing));
        out << "static constexpr Raster " << symbol << "_raster{" << symbol << "_pixels, {" << width << ", "
            << height << "}, " << (opaque ? "true" : "false") << "};\n";
        picture << "{}, nullptr, &" << symbol << "_raster}";
        return picture.str();
    }
    if (!palette.empty()) {
        write_table(out, "Colour " + symbol + "_palette", palette);
    }
    write_table(out, "Picture::Run " + symbol + "_runs", runs);
    picture << (palette.empty() ? "{}" : symbol + "_palette") << ", " << symbol << "_runs}";
    return picture.str();
}

void write_baked(const std::filesystem::path& file, const std::string& source) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream out(file);
    if (!(out << "// The build bakes this file. Edit the art that it comes from.\n" << source).flush()) {
        throw std::runtime_error("cannot write " + file.string());
    }
}

}  // namespace clamshell::art
