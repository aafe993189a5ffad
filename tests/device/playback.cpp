#include "tests/device/playback.hpp"

#include <iostream>
#include <memory>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string_view>

#include "core/games/list.hpp"
#include "epoc/app/save_delay.hpp"
#include "simulator/cli/launch_into_save.hpp"
#include "simulator/games/native_app.hpp"
#include "simulator/script/player.hpp"
#include "simulator/session/native_host.hpp"
#include "tests/support/app/invariants.hpp"
#include "tests/support/host/words.hpp"

namespace clamshell::test {
namespace {

/// The scripts are written for screens of 640×200 and more, so on a smaller one each point is moved in
/// proportion.
std::string with_pen_on_screen(const std::string& script, Size screen) {
    if (screen.width >= 640) {
        return script;
    }
    std::istringstream lines(script);
    std::string moved;
    for (std::string line; std::getline(lines, line); moved += line + '\n') {
        Words words = words_of(line);
        if (words.empty() ||
            !std::set<std::string>{"click", "drag", "pen", "right-click", "wheel"}.contains(words[0])) {
            continue;
        }
        line.clear();
        bool across = true;
        for (const std::string& word : words) {
            const bool is_number = std::isdigit(word[0]) != 0;
            line += is_number ? std::to_string(across ? std::stoi(word) * screen.width / 640
                                                      : std::stoi(word) * screen.height / 240)
                              : word;
            line += ' ';
            across = across != is_number;
        }
    }
    return moved;
}

/// Plays a script, and notes every frame that the program shows.
class Observer : public sim::Console {
public:
    Observer(const Scenario& scenario, const Model& model)
        : source_(with_pen_on_screen(scenario.script, model.device.screen)),
          script_(source_, scenario.name),
          player_(script_, {.device = model.device,
                            .print_state = [] {},
                            .save_screenshot = [](const std::string&, const Surface&) {}}),
          screen_(model.device) {}

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override {
        note_frame();
        busy_ = timeout == 0;
        return std::exchange(for_frame_, false) ? player_.wait_for_frame(*timeout) : player_.wait(timeout);
    }

    std::optional<Event> wait_for_frame(Milliseconds timeout) override {
        for_frame_ = true;
        return wait(timeout);
    }

    Instant now() const override { return player_.now(); }
    Date today() const override { return player_.today(); }

    void show(const Surface& screen, std::span<const Rect> changed) override {
        screen_.copy_from(screen, changed);
        shown_ = true;
    }

    void beep(Tone tone) override { playback.tones.push_back(tone); }
    void note_step(const eka1::Step& step) { playback.steps.push_back({step, place(), busy_}); }

    Playback finish() {
        player_.throw_if_failed();
        note_frame();
        return std::move(playback);
    }

    Playback playback;

private:
    std::string place() const {
        const std::string text = script_.locate("");
        return text.substr(0, text.rfind(':'));
    }

    void note_frame() {
        if (!std::exchange(shown_, false)) {
            return;
        }
        const Surface screen = screen_.surface();
        const std::string_view bytes(reinterpret_cast<const char*>(screen.pixels),
                                     sizeof(Pixel) * screen.stride * screen.size.height);
        const std::size_t hash = std::hash<std::string_view>{}(bytes);
        if (playback.frames.empty() || playback.frames.back().pixels_hash != hash) {
            playback.frames.push_back({place(), now().ticks, hash});
        }
    }

    sim::TextSource source_;
    sim::Script script_;
    sim::Player player_;
    sim::FrameBuffer screen_;
    bool shown_ = false;
    bool for_frame_ = false;
    bool busy_ = false;
};

/// Natively the game's state can be seen, and with it what each event means.
class NativeObserver final : public Observer {
public:
    using Observer::Observer;

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override {
        // A move that ends the game, or leaves it, is no small one.
        if (!playback.gestures.empty() && std::exchange(judging_, false) && !in_play()) {
            playback.gestures.back() = Gesture::other;
        }
        if (std::exchange(after_event_, false) && is_open<deduce::DeduceScreen>() &&
            application->screen().busy()) {
            playback.gestures.back() = Gesture::puzzle;
        }
        const std::optional<Event> event = Observer::wait(timeout);
        after_event_ = event.has_value();
        if (event) {
            const Gesture unplayed = !opens_review(*event) ? Gesture::other
                                     : on_classic_board()  ? Gesture::classic_review
                                                           : Gesture::other_review;
            playback.gestures.push_back(in_play() ? gesture_of(*event) : unplayed);
            judging_ = in_play();
        }
        return event;
    }

    const shell::App* application = nullptr;

private:
    bool in_play() const {
        shell::Game* open = application->open_game();
        return application->overlay() == nullptr && open != nullptr && open->deal().in_progress() &&
               !(is_open<pairs::PairsScreen>() && deal_of<pairs::PairsScreen>().studying());
    }

    template <class S>
    bool is_open() const {
        return &application->screen() == &game_in(*application, S::facts.name).screen();
    }

    template <class S>
    const typename S::DealType& deal_of() const {
        return static_cast<S&>(game_in(*application, S::facts.name).screen()).deal();
    }

    bool on_classic_board() const {
        return deal_of<master::MasterScreen>().setup().space == master::presets[0].space;
    }

    bool opens_review(const Event& event) const {
        return is_open<master::MasterScreen>() && letter_of(event.stroke.key) == 'R';
    }

    /// A tap on another turn then does all that Correct does.
    bool saves_a_correction(int spot) const {
        if (!is_open<master::HelperScreen>() && !is_open<master::CodemakerScreen>()) {
            return false;
        }
        const auto& screen = static_cast<const master::HelperScreen&>(application->screen());
        return screen.has_correction() && screen.spot_name(spot).view().starts_with("Turn");
    }

    Gesture gesture_of(const Event& event) const {
        const Key key = event.stroke.key;
        const bool master = is_open<master::MasterScreen>();
        if (event.code == EventCode::pointer) {
            const auto [zone, spot] = application->scene().target_at(event.position);
            return zone == ui::Target::Zone::view && !saves_a_correction(spot) ? Gesture::small_move
                                                                               : Gesture::other;
        }
        if (master && letter_of(key) == 'H') {
            return on_classic_board() ? Gesture::classic_hint : Gesture::other_hint;
        }
        const bool moves = key >= Key::left && key <= Key::down;
        const bool types = (key >= key_for('0') && key <= key_for('9')) || key == Key::backspace;
        const bool flips = is_open<pairs::PairsScreen>() && (key == Key::enter || key == Key::space);
        return moves || types || flips ? Gesture::small_move : Gesture::other;
    }

    bool judging_ = false;
    bool after_event_ = false;
};

}  // namespace

Playback play_natively(const Scenario& scenario, const Model& model, Storage& storage) {
    NativeObserver observer(scenario, model);
    sim::NativeHost host(observer, storage, model.device, scenario.seed);
    host.set_save_delay(epoc::save_delay);
    const auto application = sim::make_app(host, scenario.launch);
    observer.application = application.get();
    run_event_loop(host, *application);
    return observer.finish();
}

Playback play_on_arm(const Scenario& scenario, const Model& model, Storage& storage,
                     eka1::RunOptions options) {
    Observer observer(scenario, model);
    if (sim::launch_into_save(scenario.launch, model.device, scenario.seed, observer, storage, std::cerr)) {
        throw std::runtime_error("the game of " + scenario.name + " could not be dealt into the save");
    }
    options.device = model.device;
    options.seed = scenario.seed;
    options.on_step = [&](const eka1::Step& step) { observer.note_step(step); };
    observer.playback.report = eka1::run_package(model.package, observer, storage, options);
    return observer.finish();
}

}  // namespace clamshell::test
