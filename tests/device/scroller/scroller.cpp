// Right scrolls the whole screen by a pixel, and Enter draws on the background.
#include "core/ui/stage.hpp"
#include "platform/event_loop.hpp"
#include "tests/device/scroller/landscape.hpp"

namespace clamshell {
namespace {

class Scroller final : public Program {
public:
    explicit Scroller(Host& host) : host_(host) {}

    void handle_key(Keystroke stroke) override {
        if (stroke.key == Key::right) {
            landscape_.scroll();
        } else if (stroke.key == Key::enter) {
            landscape_.mark();
        }
    }

    void draw() override {
        landscape_.describe(stage_.next(), host_.device().screen);
        stage_.present(host_);
    }

private:
    Host& host_;
    test::Landscape landscape_;
    ui::Stage stage_;
};

}  // namespace

void program_main(Host& host) {
    static Scroller scroller(host);
    run_event_loop(host, scroller);
}

}  // namespace clamshell
