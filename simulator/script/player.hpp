#pragma once

#include <deque>
#include <exception>
#include <functional>
#include <string>
#include <vector>

#include "simulator/screen/console.hpp"
#include "simulator/screen/frame_buffer.hpp"
#include "simulator/screen/image.hpp"
#include "simulator/script/free_frames.hpp"
#include "simulator/script/script.hpp"

namespace clamshell::sim {

/// What a script is played on.
struct Stage {
    DeviceProfile device = device_profiles.front();
    /// Without one, the date is the window's or else 2000-01-01.
    std::optional<Date> date{};
    /// With a window, `wait` takes real time, and the window takes over at the script's end.
    Console* window = nullptr;
    /// Answers `state`, which is a wrong line without it.
    std::function<void()> print_state{};
    std::function<void(const std::string& file, const Surface& screen)> save_screenshot =
        [](const std::string& file, const Surface& screen) { write_png(file, to_image(screen)); };
    /// For a program that has no clipboard. It hears of the first line that pastes.
    std::function<void(const std::string& warning)> warn_of_paste{};
    std::function<bool()> stop_requested = [] { return false; };
};

/// The console that a script drives. Its clock is virtual: only `wait` lines move it.
///
/// A line that is wrong or cannot be carried out closes the program, so that it saves. Call
/// `throw_if_failed` afterwards.
class Player final : public Console {
public:
    Player(Script& script, Stage stage);

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override;
    std::optional<Event> wait_for_frame(Milliseconds timeout) override;
    Instant now() const override { return now_; }
    void show(const Surface& screen, std::span<const Rect> changed) override;
    Date today() const override;
    void beep(Tone tone) override;
    bool copy(const std::string& text) override;
    std::string paste() override;

    /// What an attempt to save must meet now.
    StorageStatus outcome_of_saving();

    /// A recording often ends with Ctrl+E. This plays the `screenshot` and `state` lines added after it.
    void look_at_last_frame();

    void throw_if_failed() const;

private:
    std::optional<Event> next_event(std::optional<Milliseconds> timeout);
    /// Takes one step towards the next event. False if the program must first do a slice of its work.
    bool step(std::optional<Milliseconds>& timeout);
    bool slices_line_follows();
    void pass_time(std::optional<Milliseconds>& timeout);
    void listen_to_window(std::optional<Milliseconds>& timeout);
    void sleep(Milliseconds duration);
    void take_line();
    /// A recording says what a command met only on the line after it. This takes that line, if it is a
    /// `Line`.
    template <class Line>
    void read_ahead();
    void close_on_exception();

    void perform(const Command& command);
    /// Throws unless the device has the key, and it is up.
    void check_free(Keystroke stroke) const;
    void type(const std::vector<Keystroke>& strokes);
    void press(Keystroke stroke);
    void release(Keystroke stroke);
    void release_all();
    void send(const std::vector<Event>& events);
    void take_screenshot(const std::string& file);
    void set_clipboard(const std::string& text);

    Script& script_;
    Stage stage_;
    FrameBuffer screen_;
    Instant now_;

    std::deque<Event> events_;
    std::deque<Keystroke> to_type_;
    std::vector<Keystroke> held_;
    FreeFrames free_frames_;
    Milliseconds to_wait_ = 0;
    /// Set by `slices`: how much more work is done before the next input interrupts it.
    std::optional<int> slices_allowed_;
    StorageStatus outcome_ = StorageStatus::ok;
    std::string clipboard_;
    bool from_window_ = false;  ///< Where the last event came from.
    bool handed_over_ = false;
    bool closed_ = false;
    std::exception_ptr failure_;
};

}  // namespace clamshell::sim
