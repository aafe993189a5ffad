#include "platform/event_loop.hpp"

namespace clamshell {
namespace {

/// A backup cannot copy the files of a running program, so it ends the program as a close does.
bool asks_to_close(const Event& event) {
    return event.code == EventCode::command &&
           (event.command == SystemCommand::close || event.command == SystemCommand::backup_starting);
}

/// Only keys that move or erase act again while held, so that a held key never spends turns.
bool may_repeat(Keystroke stroke) {
    const bool moves = stroke.key >= Key::page_up && stroke.key <= Key::down;
    return moves || (stroke.key == Key::backspace && stroke.shortcut() == '\0');
}

bool matters(const Program& program, const Event& event) {
    switch (event.code) {
    case EventCode::key_press:
        return event.repeats == 0 || may_repeat(event.stroke) || program.typing();
    case EventCode::pointer:
        return event.action != PointerAction::move;
    case EventCode::focus_gained:
    case EventCode::focus_lost:
    case EventCode::switch_on:
    case EventCode::date_changed:
        return true;
    default:
        return false;
    }
}

void dispatch(Program& program, const Event& event) {
    if (program.offer_to_frame(event)) {
        return;
    }
    if (event.code == EventCode::key_press) {
        program.handle_key(event.stroke);
    } else if (event.code == EventCode::pointer) {
        program.handle_pointer(event.action, event.position);
    } else if (event.code == EventCode::focus_lost) {
        program.handle_focus_lost();
    } else if (event.code == EventCode::focus_gained) {
        program.handle_focus_gained();
    }
}

}  // namespace

void start_program(Program& program) {
    program.init();
    program.load();
    program.settle();
    program.draw();
}

bool deliver_event(Program& program, const std::optional<Event>& event) {
    if (event && (event->code == EventCode::key_down || event->code == EventCode::key_up)) {
        if (program.handle_key_change(event->stroke.scan, event->code == EventCode::key_down)) {
            program.settle();
            program.draw();
        }
        return !program.closing();
    }
    if (event && !matters(program, *event)) {
        return !asks_to_close(*event);
    }
    program.check_save();
    if (event) {
        dispatch(program, *event);
    } else {
        program.run_due_work();
    }
    program.settle();
    program.draw();
    return !program.closing();
}

void finish_program(Program& program) {
    program.save();
}

bool serve_event(Host& host, Program& program) {
    const std::optional<Milliseconds> due = program.time_until_due();
    return deliver_event(program, program.in_motion() ? host.wait_for_frame(*due) : host.get_event(due));
}

void run_event_loop(Host& host, Program& program) {
    host.take_on(program);
    start_program(program);
    while (serve_event(host, program)) {
    }
    finish_program(program);
}

}  // namespace clamshell
