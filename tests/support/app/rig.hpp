#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/frames/frames.hpp"
#include "core/games/board/words.hpp"
#include "core/games/list.hpp"
#include "simulator/screen/frame_buffer.hpp"
#include "simulator/storage/memory_storage.hpp"
#include "tests/support/app/invariants.hpp"

namespace clamshell::test {

inline const shell::Launch master_game{&master::MasterScreen::facts};
inline const shell::Launch pairs_game{&pairs::PairsScreen::facts};
inline const shell::Launch deduce_game{&deduce::DeduceScreen::facts};
inline const shell::Launch codemaker_game{&master::CodemakerScreen::facts};
inline const shell::Launch helper_game{&master::HelperScreen::facts};

/// A launch. With a seed, which no option gives, it can make any deal the player's own.
struct Start : shell::Launch {
    std::optional<Seed> own_seed;
};

inline Start master_on(const master::Setup& setup, std::optional<Seed> seed = {}) {
    return {{master_game.game, master::number_of(setup)}, seed};
}
inline Start pairs_on(const pairs::Setup& setup, std::optional<Seed> seed = {}) {
    return {{pairs_game.game, pairs::number_of(setup)}, seed};
}
inline Start deduce_at(int level, std::optional<Seed> seed = {}) {
    return {{deduce_game.game, static_cast<shell::SetupNumber>(level - 1)}, seed};
}

/// As a player types it, with Enter.
inline std::string typed(master::Code code, int pegs = 4) {
    return std::string(master::in_digits(code, pegs)) + "\n";
}

inline shell::Launch codemaker_on(const master::Setup& setup) {
    return {codemaker_game.game, master::number_of(setup)};
}

/// The application in the real event loop, served one event at a time on a virtual clock. After every
/// action it checks the invariants, and throws std::logic_error if one is broken.
class Rig final : private Host {
public:
    explicit Rig(const sim::DeviceProfile& device = sim::device_profiles[1])
        : device_(device), screen_(device) {
        use<games::Clamshell>();
    }

    /// Starts the program, as if any earlier run had been killed.
    void start(const shell::Launch& launch = {}, std::uint32_t seed = 1) { start_with({launch, {}}, seed); }
    template <std::same_as<Start> S>
    void start(const S& start, std::uint32_t seed = 1) {
        start_with(start, seed);
    }
    /// Closes the program in good order and starts it again.
    template <class S = shell::Launch>
    void restart(const S& launch = {}, std::uint32_t seed = 1) {
        send(Event::system(SystemCommand::close));
        start(launch, seed);
    }

    /// Does no more than `slices` of any long work that the event starts.
    void send(const Event& event, int slices = all_slices);
    void press(Key key, int times = 1);
    void ctrl(char letter) { send(Event::press(strike(key_for(letter), Modifiers::ctrl))); }
    /// A line end stands for Enter.
    void type(std::string_view text);
    void tap(Point position, bool doubled = false) {
        send(Event::pen(PointerAction::pen_down, position, doubled));
        if (device_.pen) {
            send(Event::pen(PointerAction::pen_up, position));
        }
    }
    /// The second half of a double tap.
    void tap_again(Point position) { tap(position, true); }
    void drag(Point from, Point to) {
        send(Event::pen(PointerAction::pen_down, from));
        send(Event::pen(PointerAction::drag, to));
        send(Event::pen(PointerAction::pen_up, to));
    }
    /// Taps the topmost text that reads so.
    void tap(std::string_view text);
    /// The middle of the hotspot whose name starts so.
    Point button(std::string_view name) const;
    void become(const sim::DeviceProfile& device);
    void wait(Milliseconds duration);
    /// Moves the clock, and serves no timer.
    void skip(Milliseconds duration) { now_ = now_ + duration; }
    void change_date(Date to) {
        date = to;
        send({EventCode::date_changed});
    }
    /// Goes on to the next frame of motion, or to rest. False if the picture was at rest already.
    bool next_frame();

    /// From the next start, runs another list of games.
    template <class Application>
    void use() {
        make_app_ = [this](const shell::Launch& launch) {
            return std::make_shared<Application>(static_cast<Host&>(*this), launch);
        };
        spare_ = make_app_({});
    }

    shell::App& app() const { return *app_; }
    shell::Game& game(std::string_view name) const { return game_in(*app_, name); }
    template <class S>
    S& screen_of() const {
        return static_cast<S&>(game(S::facts.name).screen());
    }
    const shell::DealStore& deals() const { return app_->state().deals; }
    /// Null if it is not kept.
    const shell::DealLabel* kept(const shell::GameId& id) const {
        return deals().find(shell::DealKey::of(id));
    }
    // The deal that each game showed last.
    master::Deal& master() const { return screen_of<master::MasterScreen>().deal(); }
    pairs::Deal& pairs() const { return screen_of<pairs::PairsScreen>().deal(); }
    deduce::Deal& deduce() const { return screen_of<deduce::DeduceScreen>().deal(); }
    master::ReplyDeal& codemaker() const { return screen_of<master::CodemakerScreen>().deal(); }
    master::ReplyDeal& helper() const { return screen_of<master::HelperScreen>().deal(); }
    /// The name of the open game, or "home".
    std::string_view screen() const;
    /// What would be saved now.
    sim::Bytes save_bytes() const;
    std::string state_line() const { return told_by(Report::state); }
    std::string speech() const { return told_by(Report::speech); }
    std::string hotspots() const { return told_by(Report::hotspots); }
    std::string_view notice() const { return app_->notice(); }
    std::string_view message() const { return app_->message(); }
    /// The title of the dialog or menu, or nothing.
    std::string_view dialog() const;
    bool shows(std::string_view text) const { return find(text).has_value(); }
    /// A point on the hotspot of the top view that has this index.
    Point spot(int index) const;
    bool running() const { return running_; }
    std::optional<Milliseconds> time_until_due() { return app_->time_until_due(); }
    /// How many pixels the last action painted.
    int painted() const { return painted_; }

    sim::MemoryStorage disk;
    sim::MemoryStorage* shared_disk = nullptr;  ///< Takes the place of `disk` from the next start.
    Milliseconds delay_of_saves = 0;
    Date date;
    std::optional<std::string> clipboard = "";  ///< Nothing on a machine that has none.
    int copies = 0;
    bool is_browser = false;
    std::string link;
    bool holds_motion = false;  ///< An event then stops at its first frame.
    bool wants_less_motion = false;
    std::vector<Tone> heard;

    static constexpr int all_slices = 1'000'000;

private:
    std::optional<Event> get_event(std::optional<Milliseconds> timeout) override;
    std::optional<Event> wait_for_frame(Milliseconds /*timeout*/) override {
        return std::exchange(pending_, std::nullopt);
    }
    Instant now() override { return now_; }
    Date today() override { return date; }
    bool has_clipboard() override { return clipboard.has_value(); }
    bool must_copy_promptly() override { return is_browser; }
    std::optional<bool> copy(std::string_view text) override {
        ++copies;
        clipboard.value() = text;
        return true;
    }
    std::string_view paste() override { return clipboard.value(); }
    std::string_view link_prefix() override { return link; }
    void beep(Tone tone) override { heard.push_back(tone); }
    bool reduced_motion() override { return wants_less_motion; }
    std::uint32_t seed() override { return seed_; }
    Device device() override { return device_; }
    Surface surface_for(const Rect& /*area*/) override { return screen_.surface(); }
    void end_paint(std::span<const Rect> changed) override;
    Storage& storage() override { return shared_disk != nullptr ? *shared_disk : disk; }
    Milliseconds save_delay() override { return delay_of_saves; }

    std::string told_by(Report what) const;
    void start_with(const Start& start, std::uint32_t seed);
    void serve();
    void finish(int slices);
    std::optional<Rect> find(std::string_view text) const;

    sim::DeviceProfile device_;
    sim::FrameBuffer screen_;
    /// Receives only what is reported as changed.
    sim::FrameBuffer display_{device_};
    std::function<std::shared_ptr<shell::App>(const shell::Launch&)> make_app_;
    std::shared_ptr<shell::App> app_;
    std::shared_ptr<shell::App> spare_;  ///< For loading what `app_` saves.
    std::optional<Event> pending_;
    // Close to wrapping, as a phone's clock may be.
    Instant now_{0xFFFF'F000};
    std::uint32_t seed_ = 0;
    int painted_ = 0;
    bool running_ = false;
};

}  // namespace clamshell::test
