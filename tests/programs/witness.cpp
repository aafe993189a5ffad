// A program that tells what its host has sent it. Enter counts and beeps, ! goes past a limit, and Esc
// closes.
#include "core/app/description.hpp"
#include "core/base/fixed_vector.hpp"
#include "platform/event_loop.hpp"
#include "platform/limit.hpp"

namespace clamshell {
namespace {

class Witness final : public Program {
public:
    Witness(Host& host, int starts) : host_(host), starts_(starts) {}

    void load() override { host_.storage().read(count_); }
    void save() override { host_.storage().write(count_); }

    bool typing() const override { return true; }
    bool closing() const override { return !typed_.empty() && typed_.all().back() == Key::escape; }

    void handle_key(Keystroke stroke) override {
        typed_.push_back(stroke.key);
        if (stroke.key == Key::enter) {
            ++count_[0];
            host_.beep({440, 20});
        } else if (stroke.key == key_for('!')) {
            stop_at_limit("surprises", 0);
        }
    }

    bool handle_key_change(ScanCode /*key*/, bool down) override {
        held_ += down ? 1 : -1;
        return false;
    }

    void handle_pointer(PointerAction action, Point position) override {
        dot_ = action == PointerAction::pen_down ? position : dot_;
    }

    void draw() override {
        const Rect area = Rect::at(dot_, {1, 1});
        const Surface surface = host_.surface_for(area);
        *surface.at(dot_.x, dot_.y) = to_pixel(Colour{0xFFF}, surface.format);
        host_.end_paint({&area, 1});
    }

    std::string_view report(Report what, std::span<char> room) const override {
        if (what != Report::state) {
            return {};
        }
        app::Description out(room);
        describe(out);
        return out.json();
    }

private:
    void describe(app::Description& out) const {
        const auto state = out.object();
        out.number("starts", starts_);
        out.number("count", count_[0]);
        out.number("held", held_);
        out.number("width", host_.device().screen.width);
        out.number("now", host_.now() - Instant{});
        const auto typed = out.array("typed");
        for (const Key key : typed_) {
            out.number(app::no_key, static_cast<int>(key));
        }
    }

    Host& host_;
    int starts_;
    std::array<std::uint8_t, 1> count_{};
    int held_ = 0;
    Point dot_;
    FixedVector<Key, 64> typed_;
};

}  // namespace

void program_main(Host& host) {
    static int starts = 0;
    Witness witness(host, ++starts);  // On the stack, which a page must leave alone.
    run_event_loop(host, witness);
}

}  // namespace clamshell
