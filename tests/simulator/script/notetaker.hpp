#pragma once

#include <string>

#include "platform/event_loop.hpp"
#include "simulator/script/key_names.hpp"
#include "simulator/script/player.hpp"
#include "simulator/script/value_parsing.hpp"
#include "simulator/session/native_host.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::test {

/// A program that notes all that reaches it, and when. W starts five slices of work, which Esc cancels.
/// T starts a timer of 100 ms, which then starts work. D notes the date, C copies, and P or Ctrl+V pastes.
/// M starts two frames of motion, and then work. F starts a motion that lasts until the next key, and notes
/// each ring of an alarm that repeats every 20 ms.
class Notetaker final : public Program {
public:
    static std::string notes_from(sim::Console& console, bool with_key_changes = false) {
        Notetaker program(console);
        program.with_key_changes_ = with_key_changes;
        run_event_loop(program.host_, program);
        return program.notes_;
    }

private:
    static constexpr sim::DeviceProfile screen{{{2, 2}}, ""};
    static constexpr int slices = 5;

    explicit Notetaker(sim::Console& console) : host_(console, storage_, screen, 0) {}

    void note(const std::string& what) {
        const std::uint32_t time = host_.now().ticks;
        notes_ += (notes_.empty() ? "" : " ") + what + (time == 0 ? "" : "@" + std::to_string(time));
    }

    void init() override {}
    void load() override {}
    void check_save() override {}
    bool offer_to_frame(const Event& /*event*/) override { return false; }
    void handle_key(Keystroke stroke) override {
        note(sim::key_name(stroke));
        next_ring_ = stroke.key == key_for('f') ? std::optional(host_.now() + 20) : std::nullopt;
        frames_ = stroke.key == key_for('m') ? 2 : 0;
        if (stroke.key == key_for('w') || stroke.key == key_for('m')) {
            work_ = slices;
        } else if (stroke.key == Key::escape) {
            work_ = 0;
        } else if (stroke.key == key_for('t')) {
            alarm_ = host_.now() + 100;
        } else if (stroke.key == key_for('d')) {
            note(sim::date_text(host_.today()));
        } else if (stroke.key == key_for('c')) {
            host_.copy("copied");
        } else if (stroke.key == key_for('p') || stroke.shortcut() == 'V') {
            note("<" + std::string(host_.paste()) + ">");
        }
    }
    bool handle_key_change(ScanCode key, bool down) override {
        if (with_key_changes_) {
            note((down ? "+" : "-") + std::to_string(static_cast<int>(key)));
        }
        return false;
    }
    void handle_pointer(PointerAction action, Point point) override {
        if (action == PointerAction::pen_down) {
            note(std::to_string(point.x) + "," + std::to_string(point.y));
        }
    }
    void settle() override {}
    void handle_focus_lost() override { note("lost"); }
    void handle_focus_gained() override { note("gained"); }

    std::optional<Milliseconds> time_until_due() override {
        if (next_ring_) {
            return std::max(*next_ring_ - host_.now(), 0);
        }
        if (frames_ > 0 || work_ > 0) {
            return frames_ > 0 ? 50 : 0;
        }
        return alarm_ ? std::optional(std::max(*alarm_ - host_.now(), 0)) : std::nullopt;
    }
    bool in_motion() const override { return frames_ > 0 || next_ring_; }
    void run_due_work() override {
        if (next_ring_) {
            if (*next_ring_ - host_.now() <= 0) {
                note("ring");
                next_ring_ = host_.now() + 20;
            }
        } else if (frames_ > 0) {
            --frames_;
        } else if (work_ > 0) {
            note("." + std::to_string(--work_));
        } else if (alarm_ && *alarm_ - host_.now() <= 0) {
            note("alarm");
            alarm_.reset();
            work_ = 2;
        }
    }

    void draw() override {}
    bool closing() const override { return false; }
    void save() override { note("saved"); }

    sim::MemoryStorage storage_;
    sim::NativeHost host_;
    std::string notes_;
    int work_ = 0;
    int frames_ = 0;
    std::optional<Instant> alarm_;
    std::optional<Instant> next_ring_;
    bool with_key_changes_ = false;
};

}  // namespace clamshell::test
