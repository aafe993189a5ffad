#pragma once

#include <optional>

#include "platform/host.hpp"

namespace clamshell {

/// What a program can tell those who do not read its pixels: scripts and screen readers.
enum class Report : std::uint8_t {
    state,     ///< An object: the state line.
    speech,    ///< An array of phrases.
    hotspots,  ///< An array of those that have names, from back to front.
};

/// The procedures of an OPL application, as the event loop calls them. Only two must be written.
class Program {
public:
    virtual void init() {}
    virtual void load() {}
    /// Takes up what another copy of the program has saved. It comes before every event and all due work.
    virtual void check_save() {}

    /// Gives the frame (command buttons, menu, dialogs) first refusal. True if it took the event.
    virtual bool offer_to_frame(const Event& /*event*/) { return false; }
    virtual void handle_key(Keystroke stroke) = 0;
    /// Whether every held key repeats now. Otherwise only those that move or erase do.
    virtual bool typing() const { return false; }
    /// A key has gone down or come up. Returns whether the screen needs drawing.
    virtual bool handle_key_change(ScanCode /*key*/, bool /*down*/) { return false; }
    virtual void handle_pointer(PointerAction /*action*/, Point /*position*/) {}
    virtual void handle_focus_lost() { save(); }
    virtual void handle_focus_gained() {}

    /// How long the loop may sleep: nothing when idle, 0 while there is long work to do.
    virtual std::optional<Milliseconds> time_until_due() { return std::nullopt; }
    /// Whether the next thing due is a frame of motion.
    virtual bool in_motion() const { return false; }
    /// Serves the timers that have run out, or does one slice of long work.
    virtual void run_due_work() {}

    /// Acts on what the last step has led to, such as the end of a game.
    virtual void settle() {}
    /// Brings the screen up to date.
    virtual void draw() = 0;

    /// A handler cannot stop the program; it raises this flag.
    virtual bool closing() const { return false; }
    virtual void save() {}

    /// JSON, written in `room`. Empty if the program tells nothing.
    virtual std::string_view report(Report /*what*/, std::span<char> /*room*/) const { return {}; }

protected:
    ~Program() = default;
};

// The loop's steps. A host that cannot block calls them itself, and sleeps for `time_until_due` between two.

/// Inits, loads and draws.
void start_program(Program& program);
/// Checks for a system command, offers the event to the frame, handles it and draws. No event means that the
/// time is up. False once the program is to close.
bool deliver_event(Program& program, const std::optional<Event>& event);
/// Saves.
void finish_program(Program& program);

/// One pass of the loop: waits for an event and delivers it.
bool serve_event(Host& host, Program& program);

/// The one event loop, on every target. Returns once the program has saved.
void run_event_loop(Host& host, Program& program);

/// A device program defines this, as an OPL program does `PROC Main:`.
void program_main(Host& host);

}  // namespace clamshell
