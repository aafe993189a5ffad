#include "core/shell/app.hpp"

#include <utility>

namespace clamshell::shell {

namespace {

constexpr Milliseconds message_time = 2500;
constexpr Milliseconds frame_time = 62;

}  // namespace

void App::load() {
    dealer_.seed_with(host_.seed());
    now_ = host_.now();
    save_.take_up();
    if (launch_.wants_game()) {
        launch(launch_);
    } else {
        open_bookmark();
    }
    if (save_.found_damage()) {
        follow_up();
        store();
    }
}

void App::launch(const Launch& launch) {
    now_ = host_.now();
    dealer_.launch(launch);
    launch_is_asking_ = true;
    note_change();
}

std::optional<Holder> App::holder() const {
    const Game* game = navigator_.open_game();
    return game != nullptr ? std::optional(game->label.holder) : std::nullopt;
}

void App::open_bookmark() {
    const auto [deal, opened_on, proposal] = state_.bookmark;
    if (deal) {
        dealer_.resume(*deal);
    }
    visit_ = navigator_.visits();
    opened_on_ = opened_on;
    leave_old_result();
    if (const Game* game = navigator_.open_game(); game != nullptr && proposal &&
                                                   game->info().can_deal != nullptr &&
                                                   game->info().can_deal(proposal->setup, proposal->seed)) {
        dealer_.propose({game->id_of(*proposal)});
        launch_is_asking_ = true;
    }
}

/// Someone who comes back on a later day wants that day's game.
void App::leave_old_result() {
    if (holder() == Holder::day && !navigator_.open_game()->deal().in_progress() &&
        navigator_.overlay() == nullptr && opened_on_ < today()) {
        dealer_.go_home();
    }
}

void App::settle() {
    follow_up();
    if (host_.save_delay() == 0 && autosave_.is_set()) {
        store();
    }
    save_.release();
}

void App::follow_up() {
    const Game* game = navigator_.open_game();
    const bool entered = std::exchange(visit_, navigator_.visits()) != navigator_.visits();
    const bool ended = dealer_.count_if_ended();
    if (ended) {
        ended_ = now_;
        sound_ = game->deal().result().won ? sounds::win : sound_;
        autosave_.set(now_);
    }
    opened_on_ = entered || ended ? today() : opened_on_;
    launch_is_asking_ = launch_is_asking_ && navigator_.overlay() == &question_;
    state_.bookmark = {};
    if (game != nullptr) {
        state_.bookmark = {game->label.key, holder() == Holder::day ? opened_on_ : Date{},
                           launch_is_asking_ ? std::optional(DealKey::of(dealer_.proposed())) : std::nullopt};
    }

    const std::optional<Milliseconds> delay = navigator_.screen().delay();
    const bool watched = focused_ && navigator_.overlay() == nullptr;
    if (entered || !delay || !watched) {
        tick_.cancel();
    }
    if (delay && watched) {
        tick_.set_unless_running(now_ + *delay);
    }
}

void App::open(View& dialog) {
    dealer_.keep();  // The dialog may tell of it.
    navigator_.cover(&dialog);
}

void App::say(const Text& message) {
    message_ = message;
    message_ends_.set(now_ + message_time);
}

void App::start_motion() {
    motion_frame_ = state_.motion == 1 && !host_.reduced_motion() ? 1 : 0;
    frame_ends_.set(now_ + frame_time);
}

View* App::busy_view() const {
    if (navigator_.screen().busy()) {
        return &navigator_.screen();
    }
    return navigator_.top().busy() ? &navigator_.top() : nullptr;
}

std::optional<Milliseconds> App::time_until_due() {
    if (!in_motion() && (busy_view() != nullptr || sharing_.busy())) {
        return 0;
    }
    now_ = host_.now();
    std::optional<Milliseconds> sleep;
    if (in_motion()) {
        frame_ends_.limit(sleep, now_);
        return sleep;
    }
    for (const Alarm* alarm : {&autosave_, &long_press_, &tick_, &message_ends_}) {
        alarm->limit(sleep, now_);
    }
    return sleep;
}

// One piece of work at a time, so that the keyboard is never left for long.
void App::run_due_work() {
    now_ = host_.now();
    if (in_motion()) {
        motion_frame_ = (motion_frame_ + 1) % (motion_frames + 1);
        frame_ends_.set(now_ + frame_time);
        return;
    }
    if (message_ends_.rings(now_)) {
        message_ = {};
    }
    if (autosave_.rings(now_)) {
        store();
    } else if (long_press_.rings(now_)) {
        touch_ = {};
        handle_pointer(PointerAction::long_press, press_.start().position);
    } else if (tick_.rings(now_)) {
        navigator_.screen().tick();
        note_change();
    } else if (View* view = busy_view()) {
        view->work();
        if (!view->busy()) {
            follows_focus_ = true;  // The work may have moved it.
            note_change();
        }
    } else if (sharing_.busy()) {
        sharing_.work();  // Last, as it may need the memory that a view is using.
    }
}

// The lock that this takes is held until the event has settled. While a write is waiting, that write will
// look.
void App::check_save() {
    if (!autosave_.is_set() && take_up_save()) {
        draw();  // A tap must land on what is there now.
    }
    if (save_.found_damage()) {
        note_change();
    }
}

// Each copy of the program stays on the game that it is showing.
bool App::take_up_save() {
    const Game* game = navigator_.open_game();
    const DealLabel shown = game != nullptr ? game->label : DealLabel{};
    if (!save_.take_up()) {
        return false;
    }
    if (game != nullptr) {
        motion_frame_ = 0;
        dealer_.follow_save(shown);
    }
    follow_up();
    return true;
}

// A save that has been removed stays so until the player does something.
void App::save() {
    dealer_.keep();
    take_up_save();
    if (autosave_.is_set() || !save_.was_removed()) {
        store();
    }
    save_.release();
}

bool App::store() {
    dealer_.keep();
    take_up_save();
    autosave_.cancel();
    const bool is_news = save_.write();
    save_.release();
    return is_news;
}

void App::change_device(const ui::Frame& frame) {
    frame_ = &frame;
    touch_ = {};
    long_press_.cancel();
    init();
    if (menu_open()) {
        menu_.filled_for(navigator_.screen());
    }
    stage_.forget();
    draw();
}

void App::share() {
    now_ = host_.now();
    run(commands::share);
    draw();
}

void App::note_copied(bool copied) {
    now_ = host_.now();
    sharing_.note_outcome(copied);
    draw();
}

const char* App::title() const {
    const Game* game = navigator_.open_game();
    return game != nullptr ? game->title_of(game->label) : navigator_.screen().title();
}

void App::draw() {
    const char* const top_title = navigator_.top().title();
    const bool opened = std::exchange(scrolled_title_, top_title) != top_title;
    scroll_ = opened ? 0 : scroll_;
    ui::Scene& scene = stage_.next();
    compose(scene);
    scroll_ = std::min(scroll_, scene.hidden_height());
    if ((std::exchange(follows_focus_, false) || opened) && scene.hidden_height() > 0 &&
        !scene.focus().empty()) {
        scroll_ += std::min(scene.focus().top - scene.window().top,
                            std::max(scene.focus().bottom - scene.window().bottom, 0));
        compose(stage_.next());
    }
    stage_.present(host_);
    for (const Tone tone : std::exchange(sound_, {})) {
        if (state_.sound == 1 && device_.can_beep()) {
            host_.beep(tone);
        }
    }
}

void App::compose(ui::Scene& scene) {
    scene.intend_for(device_);
    const Screen& screen = navigator_.screen();
    const ui::Layout layout{*frame_,
                            device_,
                            frame_->view(device_.screen),
                            looks_of(navigator_.top(), device_),
                            looks_of(screen, device_),
                            notice(),
                            message_,
                            scroll_};
    ui::Indicators indicators;
    indicators.title = title();
    if (!save_.saving()) {
        indicators.flags.push_back("Not saving");
    }
    screen.indicate(indicators);
    if (const Game* game = navigator_.open_game(); holder() == Holder::day) {
        indicators.detail = text_of_date(game->label.day);
    } else if (game != nullptr && game->deal().replay() && !is_childs_game()) {
        indicators.flags.push_back("Practice");
    }
    if (const Rect inset = frame_->draw_surround(scene, layout, indicators); !inset.empty()) {
        screen.draw_inset(scene, inset);
    }
    scene.fill(layout.view, ui::theme::paper);
    screen.draw(scene, layout);
    if (const View* overlay = navigator_.overlay()) {
        overlay->draw(scene, layout);
        overlay_size_ = scene.foreground().size();
    }
    frame_->draw_foreground(scene, layout);
}

}  // namespace clamshell::shell
