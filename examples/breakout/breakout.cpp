// Knock down the wall. The arrow keys move the bat for as long as they are held, and so does the pen.
#include "core/app/app.hpp"
#include "pictures.hpp"

using namespace clamshell;

constexpr app::Command serve{"Serve", {Key::space}};
constexpr app::Command new_game{"New game", ui::Shortcut::with_ctrl('N'), ui::Symbol::fresh};
constexpr std::array items{&serve, &new_game, &app::commands::exit};

constexpr Milliseconds frame_time = 25;
constexpr Size ball_size{8, 8};
constexpr Size bat_size{48, 8};
constexpr Size brick_size{32, 10};
constexpr int columns = 12;
constexpr int rows = 4;

class Breakout final : public app::Screen {
public:
    using Screen::Screen;

    app::MenuBar menu() const override { return {{{"Game", items}}}; }
    app::Actions actions() const override { return app::buttons_for(items); }

    void enter() override {
        save();
        wall_.fill(true);
        score_ = 0;
        balls_ = 3;
        step_ = {};
        move_bat(court_.centre().x);
    }

    void save() override {
        if (score_ > *best_) {
            best_.set(score_);
        }
    }

    void run(const app::Command& command) override {
        if (command == new_game || balls_ == 0) {
            enter();
        } else if (!in_play()) {
            step_ = {2, -2};
        }
    }

    // No timer runs while nothing moves.
    std::optional<Milliseconds> delay() const override {
        return in_play() || bat_step() != 0 ? std::optional(frame_time) : std::nullopt;
    }
    bool handle_key_change(ScanCode /*key*/, bool /*down*/) override { return !in_play(); }

    bool handle_gesture(const ui::Gesture& gesture) override {
        move_bat(gesture.position.x);
        return true;
    }

    void tick() override {
        move_bat(bat_.centre().x + bat_step());
        if (!in_play()) {
            return;
        }
        if (const Rect next = ball_.moved(step_.x, 0);
            next.left < court_.left || next.right > court_.right || break_brick(next)) {
            step_.x = -step_.x;
        }
        if (const Rect next = ball_.moved(0, step_.y); next.top < court_.top || break_brick(next)) {
            step_.y = -step_.y;
        } else if (step_.y > 0 && next.overlaps(bat_)) {
            // The further from the bat's middle, the flatter it leaves.
            const int off_centre = ball_.centre().x - bat_.centre().x;
            step_ = {off_centre / 10 + (off_centre < 0 ? -1 : 1), -2 - std::min(score_ / 32, 3)};
            app().beep({440, 10});
            if (wall_ == Wall{}) {
                wall_.fill(true);
            }
        }
        ball_ = ball_.moved(step_.x, step_.y);
        if (ball_.bottom > court_.bottom) {
            lose_ball();
        }
    }

    void indicate(ui::Indicators& indicators) const override {
        indicators.detail = in_play() ? "" : "Space serves. Hold Left or Right to move.";
        indicators.readouts.push_back({"Score", text_of(score_)});
        indicators.readouts.push_back({"Best", text_of(std::max(score_, *best_))});
        indicators.readouts.push_back({"Balls", text_of(balls_)});
    }

    void draw(ui::Scene& scene, const ui::Layout& /*layout*/) const override {
        scene.box(court_.inset(-1, -1), ui::theme::panel, ui::theme::quiet_ink);
        for (int index = 0; index < columns * rows; ++index) {
            if (wall_[index]) {
                scene.sprite(brick(index).corner(), pictures::brick);
            }
        }
        scene.sprite(bat_.corner(), pictures::bat);
        scene.sprite(ball_.corner(), pictures::ball);
    }

    void describe(app::Description& out) const override {
        out.number("score", score_);
        out.number("best", *best_);
        out.number("bat", bat_.left - court_.left);
    }

private:
    using Wall = std::array<bool, std::size_t{columns} * rows>;

    bool in_play() const { return step_.y != 0; }
    int bat_step() const { return (app().is_held(Key::right) ? 5 : 0) - (app().is_held(Key::left) ? 5 : 0); }

    Rect brick(int index) const {
        return Rect::at(court_.corner(), brick_size)
            .moved(index % columns * brick_size.width, (index / columns + 1) * brick_size.height);
    }

    void move_bat(int middle) {
        const int left = std::clamp(middle - bat_size.width / 2, court_.left, court_.right - bat_size.width);
        bat_ = Rect::at({left, court_.bottom - bat_size.height - 4}, bat_size);
        if (!in_play()) {
            ball_ = bat_.centred(ball_size).moved(0, -ball_size.height);
        }
    }

    bool break_brick(const Rect& ball) {
        for (int index = 0; index < columns * rows; ++index) {
            if (wall_[index] && brick(index).overlaps(ball)) {
                wall_[index] = false;
                ++score_;
                app().beep({880, 10});
                return true;
            }
        }
        return false;
    }

    void lose_ball() {
        step_ = {};
        move_bat(bat_.centre().x);
        if (--balls_ == 0) {
            app().alert(score_ > *best_ ? "A new best score" : "Game over",
                        Text("You broke {} brick{s}.", {score_}));
            save();
        }
    }

    Rect view_ = app().frame().view(app().device().screen);
    Rect court_ = view_.centred({columns * brick_size.width, std::min(view_.height() - 6, 300)});
    app::Saved<int> best_{app()};
    Wall wall_{};
    Rect bat_;
    Rect ball_;
    Point step_;
    int score_ = 0;
    int balls_ = 0;
};

void clamshell::program_main(Host& host) {
    app::run<Breakout>(host);
}
