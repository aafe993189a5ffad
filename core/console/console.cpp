#include "core/console/console.hpp"

namespace clamshell::console {
namespace {

/// A long text is taken in parts, so that it too is painted as it goes and can be stopped.
constexpr std::size_t bytes_at_a_time = 4096;
constexpr int most_calls_of_grace = 500;
constexpr Milliseconds longest_grace = 2000;
constexpr Tone bell{880, 60};

Size cells_in(const Rect& area) {
    return {area.width() / cell_size.width, area.height() / cell_size.height};
}

}  // namespace

Console::Console(Host& host)
    : host_(host),
      painter_(host, text_area_on(host.device())),
      grid_(cells_in(painter_.area())),
      pacer_(host, grid_.size()) {
    host.take_on(application_);
    start_program(application_);
    pacer_.note_wait();
}

void Console::write(std::string_view utf8) {
    use_grace();
    while (!utf8.empty() && !closed_) {
        const std::size_t bytes = std::min(utf8.size(), bytes_at_a_time);
        const std::uint32_t lines_before = grid_.lines_begun();
        decoder_.write({utf8.data(), bytes});
        utf8.remove_prefix(bytes);
        take(pacer_.after(bytes, grid_.lines_begun() - lines_before,
                          utf8.empty() ? Pacer::Urge::write : Pacer::Urge::none));
    }
    if (decoder_.take_bell()) {
        application_.beep(bell);
    }
}

void Console::flush() {
    use_grace();
    take(pacer_.after(0, 0, Pacer::Urge::flush));
}

std::size_t Console::read(std::span<char> into) {
    calls_of_grace_ = 0;
    ConsoleScreen& screen = application_.console_screen();
    LineEditor& editor = screen.editor();
    if (!editor.has_unread() && !into.empty() && !closed_) {
        decoder_.abandon_code();
        screen.begin_line();
        application_.draw();
        while (editor.editing() && !closed_) {
            serve_one_event();
        }
        pacer_.note_wait();
    }
    return closed_ ? 0 : editor.read(into);
}

void Console::sleep(Milliseconds duration) {
    calls_of_grace_ = 0;
    application_.paint_text();
    Alarm& wake_up = application_.wake_up();
    wake_up.set(host_.now() + std::max<Milliseconds>(duration, 0));
    // Even the shortest sleep looks at the keyboard, or a loop of them could never be closed.
    while (!closed_) {
        serve_one_event();
        if (wake_up.rings(host_.now())) {
            break;
        }
    }
    wake_up.cancel();
    pacer_.note_wait();
}

void Console::finish(int status) {
    // Keys that were typed before now were meant for the program.
    application_.paint_text();
    serve_waiting_events();
    if (closed_) {
        return;
    }

    decoder_.abandon_code();
    grid_.scroll_back_to(0);
    grid_.set_style({});
    grid_.move_below_text();
    grid_.set_style({.reversed = true});
    decoder_.write(status == 0 ? Text(" The program has ended. ")
                               : Text(" The program has ended with status {}. ", {status}));
    decoder_.write(application_.device().has_keys() ? "Press a key. " : "");
    grid_.show_cursor(false);
    application_.console_screen().end(status);
    application_.draw();
    while (!closed_) {
        serve_one_event();
    }
}

void Console::use_grace() {
    calls_of_grace_ = calls_of_grace_ > 0 && host_.now() - grace_ends_ < 0 ? calls_of_grace_ - 1 : 0;
}

void Console::take(Pacer::Step step) {
    if (step != Pacer::Step::carry_on) {
        pacer_.note_paint(application_.paint_text(Cursor::left_out));
    }
    if (step == Pacer::Step::paint_and_look && !closed_) {
        serve_waiting_events();
        calls_of_grace_ = closed_ ? most_calls_of_grace : 0;
        grace_ends_ = host_.now() + longest_grace;
    }
}

void Console::serve_waiting_events() {
    for (bool more = true; more && !closed_;) {
        const std::optional<Event> event = host_.get_event(0);
        closed_ = !deliver_event(application_, event);
        more = event.has_value();
    }
}

}  // namespace clamshell::console
