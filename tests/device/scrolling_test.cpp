#include <gtest/gtest.h>

#include "simulator/screen/frame_buffer.hpp"
#include "tests/device/playback.hpp"
#include "tests/device/scroller/landscape.hpp"

namespace clamshell::test {
namespace {

Playback play_scroller(const Model& model, const std::string& script) {
    std::string package = std::filesystem::path(model.package).filename().string();
    package.replace(0, package.find('-'), CLAMSHELL_SCROLLER);
    sim::MemoryStorage storage;
    return play_on_arm({"scroller", script}, {model.device, package.c_str()}, storage);
}

std::uint64_t dearest_key(const Playback& playback) {
    std::uint64_t most = 0;
    for (const PlacedStep& placed : playback.steps) {
        most = std::max(most, placed.step.cause == eka1::Step::Cause::event ? placed.step.instructions : 0);
    }
    return most;
}

// An odd offset costs more than an even one, and the seam falls differently at each of these.
TEST(Scrolling, TheWholeScreenUnderTwentySpritesKeepsToItsBudget) {
    std::string script;
    for (int frame = 0; frame < 34; ++frame) {
        script += "key Right\n";
    }
    const Playback playback = play_scroller(model_9210, script);
    EXPECT_EQ(playback.frames.size(), 35U);
    RecordProperty("instructions", std::to_string(dearest_key(playback)));
    EXPECT_LE(dearest_key(playback), 400'000U);
}

TEST(Scrolling, ASmallMarkOnABitmapIsPaintedAlone) {
    const Playback playback = play_scroller(model_9210, "key Enter\n");
    EXPECT_EQ(playback.frames.size(), 2U);
    EXPECT_LE(dearest_key(playback), 20'000U);
}

TEST(Scrolling, EveryDeviceShowsWhatPaintingItAllWould) {
    for (const Model& model : models) {
        const Playback playback = play_scroller(model, "key Right\nkey Enter\nkey Right\n");
        ASSERT_EQ(playback.frames.size(), 4U) << model.device.name;
        RecordProperty("on_" + std::string(model.device.name), std::to_string(dearest_key(playback)));
        const auto landscape = std::make_unique<Landscape>();
        sim::FrameBuffer display(model.device);
        const Surface screen = display.surface();
        ui::Canvas canvas(screen);
        for (int frame = 0; frame < 4; ++frame) {
            const auto scene = std::make_unique<ui::Scene>();
            landscape->describe(*scene, screen.size);
            scene->paint(canvas, screen.bounds());
            const std::string_view bytes(reinterpret_cast<const char*>(screen.pixels),
                                         sizeof(Pixel) * screen.stride * screen.size.height);
            EXPECT_EQ(playback.frames[frame].pixels_hash, std::hash<std::string_view>{}(bytes))
                << model.device.name << ", frame " << frame;
            frame == 1 ? landscape->mark() : landscape->scroll();
        }
    }
}

}  // namespace
}  // namespace clamshell::test
