// Plays a script, and pictures the device: at the script's end, or all the way through.
// The frames go into a folder, for apngasm to join.

#include <png.h>

#include <fstream>
#include <iostream>
#include <memory>
#include <string_view>

#include "simulator/games/native_app.hpp"
#include "simulator/pictures/frame_grabber.hpp"
#include "simulator/posix/system.hpp"
#include "simulator/script/player.hpp"
#include "simulator/session/native_host.hpp"

namespace clamshell::sim {
namespace {

/// Stays crisp on a dense screen.
constexpr int scale = 2;

std::vector<Shot> take_shots(const std::string& script_file, bool animated) {
    const std::unique_ptr<Source> source = open_source(script_file);
    Script script(*source, script_file);
    const Opening opening = script.read_opening();
    if (opening.start) {
        throw std::runtime_error(opening.start_place + "choose the game with keys instead");
    }
    const DeviceProfile device = opening.device.value_or(device_profiles.front());
    MemoryStorage storage = opening.storage.value_or(MemoryStorage{});
    Player player(script, {.device = device, .date = opening.date});
    FrameGrabber grabber(player, device);
    NativeHost host(grabber, storage, device, opening.seed.value_or(0));
    run_event_loop(host, *make_app(host));
    player.throw_if_failed();
    return animated && !grabber.animation().empty() ? grabber.animation() : std::vector{grabber.still()};
}

void write_with_transparency(const std::string& file, const Image& image) {
    std::vector<std::uint8_t> rgba;
    for (auto pixel = image.rgb.begin(); pixel != image.rgb.end(); pixel += 3) {
        rgba.insert(rgba.end(), pixel, pixel + 3);
        rgba.push_back(*pixel == Shot::clear ? 0 : 255);
    }
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(image.size.width);
    header.height = static_cast<png_uint_32>(image.size.height);
    header.format = PNG_FORMAT_RGBA;
    header.flags = PNG_IMAGE_FLAG_FAST;
    if (png_image_write_to_file(&header, file.c_str(), 0, rgba.data(), 0, nullptr) == 0) {
        throw std::runtime_error("cannot write " + file + ": " + header.message);
    }
}

/// Writes frame001.png and so on. Beside each is a text file with its delay.
void write_frames(const std::vector<Shot>& shots, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    for (int number = 1; const Shot& shot : shots) {
        const std::string stem = folder / ("frame" + std::to_string(1000 + number++).substr(1));
        write_with_transparency(stem + ".png", enlarge(shot.image, scale));
        if (!(std::ofstream(stem + ".txt") << "delay=" << shot.duration << "/1000\n" << std::flush)) {
            throw std::runtime_error("cannot write " + stem + ".txt");
        }
    }
}

}  // namespace
}  // namespace clamshell::sim

int main(int argc, char** argv) {
    const std::string_view kind = argc == 4 ? argv[1] : "";
    if (kind != "still" && kind != "animation") {
        std::cerr << "usage: clamshell-picture still|animation SCRIPT FOLDER\n";
        return 2;
    }
    try {
        clamshell::sim::write_frames(clamshell::sim::take_shots(argv[2], kind == "animation"), argv[3]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "clamshell-picture: " << error.what() << '\n';
        return 1;
    }
}
