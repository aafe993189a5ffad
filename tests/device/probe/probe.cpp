// Saves a note of every key, so that a test can see what reached it. Some keys make it misbehave.
#include "core/base/fixed_vector.hpp"
#include "core/base/text.hpp"
#include "platform/event_loop.hpp"

namespace clamshell {
namespace {

class Probe final : public Program {
public:
    explicit Probe(Host& host) : host_(host) {}

    bool handle_key_change(ScanCode key, bool down) override {
        note({"{}{}@{} ", {down ? "+" : "-", static_cast<int>(key), host_.now() - start_}});
        return false;
    }

    void handle_key(Keystroke stroke) override {
        note({"{} ", {static_cast<int>(stroke.key)}});
        if (stroke.key == Key::enter) {
            next_ring_ = host_.now() + 20;
        } else if (stroke.key == Key::tab) {
            host_.beep({440, 50});
        } else if (stroke.key == Key::button1) {
            host_.surface_for({0, 0, 8, 8});  // In mid-paint, a Communicator's bitmap is locked.
            for (FixedVector<int, 3, "menu panes"> panes;;) {
                panes.push_back(0);
            }
        } else if (stroke.key == Key::button2) {
            for (Text text;;) {
                text.append('x');
            }
        } else if (stroke.key == Key::button3 || stroke.key == Key::button4) {
            host_.storage().write(
                std::span(large_).first(max_save_size + (stroke.key == Key::button3 ? 1 : 0)));
            saved_ = true;
        }
    }

    std::optional<Milliseconds> time_until_due() override {
        return next_ring_ ? std::optional(*next_ring_ - host_.now()) : std::nullopt;
    }
    bool in_motion() const override { return next_ring_.has_value(); }
    void run_due_work() override {
        if (next_ring_ && *next_ring_ - host_.now() <= 0) {
            note(++rings_ <= 10 ? "ring " : "");
            next_ring_ = host_.now() + 20;
        }
    }

    void draw() override {}
    void save() override {
        if (!saved_) {
            host_.storage().write(notes_.all());
        }
    }

private:
    void note(const Text& text) {
        for (const char byte : text.view()) {
            notes_.push_back(static_cast<std::uint8_t>(byte));
        }
    }

    Host& host_;
    Instant start_ = host_.now();
    FixedVector<std::uint8_t, 4096> notes_;
    std::array<std::uint8_t, max_save_size + 1> large_{};
    std::optional<Instant> next_ring_;
    int rings_ = 0;
    bool saved_ = false;
};

}  // namespace

void program_main(Host& host) {
    static Probe probe(host);
    run_event_loop(host, probe);
}

}  // namespace clamshell
