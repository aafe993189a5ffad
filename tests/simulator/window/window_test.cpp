#include <SDL.h>
#include <gmock/gmock.h>

#include <thread>

#include "simulator/games/native_app.hpp"
#include "simulator/script/value_parsing.hpp"
#include "simulator/session/native_host.hpp"
#include "simulator/storage/memory_storage.hpp"
#include "simulator/window/screenshot.hpp"
#include "tests/simulator/window/open_window.hpp"

namespace {
bool clipboard_refuses = false;
}

// The linker sends the window's calls here, since no X server can be made to refuse a copy.
extern "C" int __real_SDL_SetClipboardText(const char* text);
extern "C" int __wrap_SDL_SetClipboardText(const char* text) {
    return clipboard_refuses ? SDL_SetError("it is locked") : __real_SDL_SetClipboardText(text);
}

namespace clamshell::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::IsEmpty;

class Window : public OpenWindow {
protected:
    using OpenWindow::OpenWindow;

    /// Shows a pattern in which a pixel out of place cannot hide.
    sim::Image show_pattern(const sim::DeviceProfile& device = sim::device_profiles.front()) {
        sim::FrameBuffer buffer(device);
        const Surface screen = buffer.surface();
        for (int y = 0; y < screen.size.height; ++y) {
            for (int x = 0; x < screen.size.width; ++x) {
                screen.row(y)[x] = to_pixel(static_cast<Colour>((x * 37 + y * 291) & 0xFFF), screen.format);
            }
        }
        const Rect all = screen.bounds();
        window_->show(screen, {&all, 1});
        return sim::to_image(screen);
    }

    void resize(Size size) {
        desktop_.xdotool("windowmove " + id() + " 0 0 windowsize " + id() + " " + std::to_string(size.width) +
                         " " + std::to_string(size.height));
    }

    Size at_scale(int scale) const { return {case_.size.width * scale, case_.size.height * scale}; }
};

TEST_F(Window, ShowsEveryProfileCrisplyAtItsDefaultSize) {
    for (const sim::DeviceProfile& device : sim::device_profiles) {
        open({}, device);
        EXPECT_TRUE(
            comes_to_show(show_pattern(device), at_scale(sim::default_scale(case_.size, desktop_size))))
            << device.name;
    }
    EXPECT_EQ(desktop_.icon_size(id_), (Size{64, 64}));
}

TEST_F(Window, IsOnlyTheScreenWhenBare) {
    open({.scale = 1, .bare = true});
    EXPECT_TRUE(comes_to_show(show_pattern(), {640, 240}));
    EXPECT_THAT(events_from(move_to({639, 239}) + " click 1"),
                ElementsAre(Event::pen(PointerAction::pen_down, {639, 239}),
                            Event::pen(PointerAction::pen_up, {639, 239})));
}

TEST_F(Window, RepaintsWhenUncoveredOrResized) {
    open();
    const sim::Image screen = show_pattern();
    ASSERT_TRUE(comes_to_show(screen, at_scale(1)));
    const std::optional<sim::Image> whole = desktop_.capture(id_);
    desktop_.cover_briefly();
    ASSERT_NE(desktop_.capture(id_), whole);
    EXPECT_TRUE(eventually([&] { return desktop_.capture(id_) == whole; }));

    for (const Size size : {Size{1501, 777}, Size{1001, 803}}) {
        resize(size);
        EXPECT_TRUE(comes_to_show(screen, size)) << size.width;
    }
}

TEST_F(Window, ShowsTheSameThroughARenderer) {
    setenv("SDL_RENDER_DRIVER", "software", 1);
    open();
    unsetenv("SDL_RENDER_DRIVER");
    const sim::Image screen = show_pattern();
    EXPECT_TRUE(comes_to_show(screen, at_scale(1)));
    resize({1501, 777});
    EXPECT_TRUE(comes_to_show(screen, {1501, 777}));
}

TEST_F(Window, HasNoFocusUntilItIsGivenItOrOnceItIsMinimised) {
    desktop_.start_window_manager();
    desktop_.enter();
    EXPECT_EQ(sim::open_window(sim::device_profiles.front(), {})->wait(0),
              Event{.code = EventCode::focus_lost});
    open();
    desktop_.xdotool("windowminimize " + id());
    EXPECT_THAT(events_until({.code = EventCode::focus_lost}), IsEmpty());
}

TEST_F(Window, RepaintsAfterBeingMinimised) {
    desktop_.start_window_manager();
    open();
    desktop_.xdotool("windowminimize " + id());
    ASSERT_TRUE(eventually([&] { return !desktop_.capture(id_); }));
    const sim::Image screen = show_pattern();
    desktop_.xdotool("windowactivate " + id());
    EXPECT_TRUE(comes_to_show(screen, at_scale(1)));
}

TEST_F(Window, FillsTheDesktopOnF11OrAltEnterAndComesBack) {
    desktop_.start_window_manager();
    open();
    const sim::Image screen = show_pattern();
    desktop_.xdotool("key F11");
    EXPECT_TRUE(comes_to_show(screen, desktop_size));
    desktop_.xdotool("key F11");
    EXPECT_TRUE(comes_to_show(screen, at_scale(1)));

    open({.fullscreen = true});
    EXPECT_TRUE(comes_to_show(show_pattern(), desktop_size));
    desktop_.xdotool("key alt+Return");
    EXPECT_TRUE(comes_to_show(screen, at_scale(2)));
}

TEST_F(Window, DoublesTheScreenAloneWhereTheCaseWouldLeaveItMostlyEmpty) {
    open();
    const sim::Image screen = show_pattern();
    resize({1366, 700});
    EXPECT_TRUE(
        comes_to_show(screen, {1366, 700}, {2, {43 - 2 * case_.screen.left, 110 - 2 * case_.screen.top}}));
}

class DeepColour : public Window {
protected:
    DeepColour() : Window(desktop_size, 30) {}
};

TEST_F(DeepColour, ShowsTheSameColours) {
    open();
    EXPECT_TRUE(comes_to_show(show_pattern(), at_scale(1)));
}

TEST_F(Window, TakesTheLocalDateAndRefusesAHugePaste) {
    const auto local = [this] { return run(desktop_.command({"date", "+%Y-%m-%d"})).out; };
    const std::string before = local();
    open();
    EXPECT_THAT(sim::date_text(window_->today()) + "\n", testing::AnyOf(before, local()));
    window_->copy(std::string(10'000, 'x'));
    EXPECT_EQ(window_->paste().size(), 10'000U);
    window_->copy(std::string(10'001, 'x'));
    EXPECT_EQ(window_->paste(), "");
}

TEST_F(Window, SaysWhenTheClipboardRefusesACopy) {
    open();
    sim::MemoryStorage storage;
    sim::NativeHost host(*window_, storage, sim::device_profiles.front(), 1);
    const auto app = sim::make_app(host);
    start_program(*app);
    deliver_event(*app, Event::press(strike(key_for('m'))));
    const auto state_after_copy = [&](bool refused) {
        clipboard_refuses = refused;
        deliver_event(*app, Event::press(strike(key_for('c'), Modifiers::ctrl)));
        return sim::state_line(*app);
    };
    testing::internal::CaptureStderr();
    EXPECT_THAT(state_after_copy(true), testing::HasSubstr("The clipboard did not take it"));
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "clamshell: cannot copy to the clipboard: it is locked\n");
    EXPECT_THAT(state_after_copy(false), testing::HasSubstr("Copied"));
}

TEST_F(Window, FollowsTheWheelItselfWhereTheDesktopFlipsIt) {
    open();
    events_from(move_to(case_.screen.corner()));
    SDL_Event wheel{};
    wheel.type = SDL_MOUSEWHEEL;
    wheel.wheel.y = 1;
    wheel.wheel.direction = SDL_MOUSEWHEEL_FLIPPED;
    SDL_PushEvent(&wheel);
    EXPECT_THAT(events_from(""), ElementsAre(Event::pen(PointerAction::wheel_down, {0, 0})));
}

class Laptop : public Window {
protected:
    static constexpr Size size{1366, 768};

    Laptop() : Window(size) {}
};

TEST_F(Laptop, DoublesTheScreenAloneInFullScreen) {
    desktop_.start_window_manager();
    open({});
    const sim::Image screen = show_pattern();
    ASSERT_TRUE(comes_to_show(screen, at_scale(1)));
    desktop_.xdotool("key F11");
    const sim::Viewport view{2, {43 - 2 * case_.screen.left, 144 - 2 * case_.screen.top}};
    ASSERT_TRUE(comes_to_show(screen, size, view));

    const Point hidden_menu_key = view.to_window(case_.keys.at(5).area).centre();
    // A key can overtake a click that the window manager holds up, so no key can mark the end here.
    desktop_.xdotool(move_to(hidden_menu_key) + " click 1" + move_to({43, 144}) + " click 1");
    Events events = events_until(Event::pen(PointerAction::pen_up, {0, 0}));
    std::erase_if(events, [](const Event& event) {
        return event.code == EventCode::focus_gained || event.code == EventCode::focus_lost;
    });
    EXPECT_THAT(events, ElementsAre(Event::pen(PointerAction::pen_down, {0, 0})));
    desktop_.xdotool("key F11");
    EXPECT_TRUE(comes_to_show(screen, at_scale(1)));
}

TEST_F(Window, TurnsClicksOnTheScreenIntoPenEvents) {
    open({.scale = 2});
    const auto over = [this](Point pixel) {
        return move_to({2 * (case_.screen.left + pixel.x) + 1, 2 * (case_.screen.top + pixel.y)});
    };
    EXPECT_THAT(
        events_from(over({10, 20}) + " mousedown 1" + over({-9, 30}) + " mouseup 1"),
        ElementsAre(Event::pen(PointerAction::pen_down, {10, 20}), Event::pen(PointerAction::drag, {0, 30}),
                    Event::pen(PointerAction::pen_up, {0, 30})));
    EXPECT_THAT(events_from(over({-1, 20}) + " click 1" + " click 3 click 4"), IsEmpty());
    EXPECT_THAT(events_from(over({50, 51}) + " click 2 click 3 click 4 click 5"),
                ElementsAre(Event::pen(PointerAction::right_click, {50, 51}),
                            Event::pen(PointerAction::wheel_up, {50, 51}),
                            Event::pen(PointerAction::wheel_down, {50, 51})));
}

TEST_F(Window, StrikesTheKeysThatAreClicked) {
    open();
    ASSERT_EQ(case_.keys.size(), 12U);
    for (const sim::CaseKey& button : case_.keys) {
        EXPECT_THAT(events_from(move_to(button.area.centre()) + " mousedown 1 mouseup 1"),
                    ElementsAreArray(events_of(button.stroke)));
    }
}

TEST_F(Window, StrikesAPsionsIconsAndLatchesItsShiftAndCtrl) {
    open({.scale = 1}, sim::parse_device("revo"));
    const auto presses_from = [this](std::initializer_list<std::size_t> keys) {
        std::string clicks;
        for (const std::size_t key : keys) {
            clicks += move_to(case_.keys.at(key).area.centre()) + " mousedown 1 mouseup 1";
        }
        std::vector<Keystroke> strokes;
        for (const Event& event : events_from(clicks)) {
            if (event.code == EventCode::key_press) {
                strokes.push_back(event.stroke);
            }
        }
        return strokes;
    };
    const auto named = [this](std::string_view name) {
        return static_cast<std::size_t>(std::ranges::find(case_.keys, name, &sim::CaseKey::name) -
                                        case_.keys.begin());
    };
    EXPECT_THAT(
        presses_from({0, 1, 2, 3, 4}),
        ElementsAre(strike(Key::sidebar_menu), strike(Key::sidebar_clipboard), strike(Key::sidebar_infrared),
                    strike(Key::sidebar_zoom_in), strike(Key::sidebar_zoom_out)));
    const Key a = key_for('a');
    EXPECT_THAT(presses_from({named("Shift"), named("Ctrl"), named("A"), named("A"), named("Ctrl"),
                              named("Ctrl"), named("A")}),
                ElementsAre(strike(a, Modifiers::shift | Modifiers::ctrl), strike(a), strike(a)));
}

TEST_F(Window, SinksADrawnButtonWhileItsKeyIsDown) {
    open();
    ASSERT_TRUE(comes_to_show(show_pattern(), at_scale(1)));
    const auto first_button = [this] {
        return sim::crop(desktop_.capture(id_).value(), case_.keys.front().area);
    };
    const sim::Image raised = first_button();
    desktop_.xdotool("keydown F1");
    EXPECT_TRUE(eventually([&] { return first_button() != raised; }));
    desktop_.xdotool("keyup F1");
    EXPECT_TRUE(eventually([&] { return first_button() == raised; }));
}

TEST_F(Window, WaitsOutATimeoutAndWakesToBeClosed) {
    open();
    const Instant start = window_->now();
    EXPECT_EQ(window_->wait(30), std::nullopt);
    EXPECT_GE(window_->now() - start, 30);
    std::thread other(sim::request_window_close);
    EXPECT_EQ(window_->wait(std::nullopt), Event::system(SystemCommand::close));
    other.join();
}

TEST(Screenshot, NamesTheFileThatItCannotWrite) {
    const ScratchFolder folder;
    sim::FrameBuffer screen(sim::device_profiles.front());
    EXPECT_THAT(
        [&] { sim::save_screenshot(folder / "absent", screen.surface()); },
        testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("absent/clamshell-1.png: No such")));
}

}  // namespace
}  // namespace clamshell::test
