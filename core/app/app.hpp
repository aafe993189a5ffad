#pragma once

#include "core/app/info_message.hpp"
#include "core/app/navigator.hpp"
#include "core/save/keeper.hpp"
#include "core/ui/stage.hpp"
#include "platform/event_loop.hpp"

namespace clamshell::app {

/// Clamshell, as the event loop sees it. It holds all of the program's memory, so it is too large for the
/// device's stack.
class App final : public Program, private Shell {
public:
    explicit App(Host& host, const Launch& launch = {}) : host_(host), launch_(launch) {}

    void init() override;
    void load() override;
    bool offer_to_frame(const Event& event) override;
    void handle_key(Keystroke stroke) override;
    void handle_tap(Point position) override;
    void handle_focus_lost() override;
    void handle_focus_gained() override;
    std::optional<Milliseconds> time_until_due() override;
    void run_due_work() override;
    void draw() override;
    bool closing() const override { return closing_; }
    void save() override;

    // For those who look on: scripts and tests.
    const save::State& saved_state() const { return state_; }
    const Navigator& navigator() const { return navigator_; }
    const Text& message() const { return message_.text(); }
    const ui::Scene& scene() const { return stage_.showing(); }
    Size screen_size() const { return screen_size_; }
    bool saving() const { return keeper_.saving(); }

private:
    save::State& state() override { return state_; }
    Solver& solver() override { return solver_; }
    void say(const Text& message) override { message_.show(message, InfoMessage::Weight::passing, now_); }
    void run(Command command) override;
    Seed fresh_seed(GameKind kind) override { return navigator_.fresh_seed(kind); }
    void start(const GameId& id) override { navigator_.start(id); }

    bool frame_takes_key(Keystroke stroke);
    bool frame_takes_tap(Point position);
    void press_button(int slot);

    void note_change();
    void update_alarms();
    View* busy_view() const;
    /// Returns whether there was anything to tell.
    bool tell(save::Notice notice);
    void describe(ui::Scene& scene) const;

    Host& host_;
    Launch launch_;
    Size screen_size_;
    Instant now_;
    bool focused_ = true;
    bool closing_ = false;
    InfoMessage message_;
    Alarm autosave_;
    Alarm tick_;
    int visit_of_tick_ = 0;

    save::State state_;
    Solver solver_;
    Navigator navigator_{*this};
    save::Keeper keeper_;
    ui::Stage stage_;
};

}  // namespace clamshell::app
