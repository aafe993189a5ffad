// Break a code of four balls. A black peg is a ball in its place, and a white one a colour out of place.
#include "core/app/app.hpp"
#include "pictures.hpp"

using namespace clamshell;

constexpr app::Command guess{"Guess", ui::Shortcut::with_ctrl('G'), ui::Symbol::tick};
constexpr app::Command new_game{"New game", ui::Shortcut::with_ctrl('N'), ui::Symbol::fresh};
constexpr app::Command options{"Options", ui::Shortcut::with_ctrl('K'), ui::Symbol::sliders};
constexpr std::array items{&guess, &new_game, &options, &app::commands::exit};
constexpr std::array levels{"Four colours", "Five colours", "Six colours"};
constexpr std::array balls{&pictures::red,  &pictures::yellow, &pictures::green,
                           &pictures::blue, &pictures::orange, &pictures::pink};

struct Turn {
    FixedVector<int, 4> balls;
    int blacks = 0;
    int pegs = 0;
};

void draw_ball(ui::Scene& scene, const Rect& cell, int colour) {
    scene.picture(cell, *balls[colour - 1]);
    scene.text(cell, text_of(colour), ui::fonts::bold, ui::theme::ink, ui::Align::centre);
}

class MiniMaster final : public app::Screen {
public:
    using Screen::Screen;

    app::MenuBar menu() const override { return {{{"Game", items}}}; }
    app::Actions actions() const override { return app::buttons_for(items); }
    void indicate(ui::Indicators& indicators) const override { indicators.detail = "Type or tap four balls"; }

    void enter() override {
        turns_ = {};
        turn_ = 0;
        std::generate(secret_.begin(), secret_.end(), [this] { return 1 + random_.below(colours()); });
    }

    void run(const app::Command& command) override {
        if (command == options) {
            dialog_.open("Options", new_game).choice("Balls", level_, levels).number("Turns", last_, 4, 10);
        } else if (command == new_game || over()) {
            enter();
        } else if (!turns_[turn_].balls.full()) {
            app().say("Not all spaces filled...");
        } else {
            score(turns_[turn_++]);
        }
    }

    void handle_key(Key key) override { handle_tap(key == Key::backspace ? 0 : digit_of(key).value_or(-1)); }

    // A hotspot is a colour, or 0 to take a ball out.
    void handle_tap(int colour) override {
        auto& row = turns_[turn_].balls;
        if (colour == 0 && !row.empty()) {
            row.erase(row.size() - 1);
        } else if (colour > 0 && colour <= colours() && !row.full() && !over()) {
            row.push_back(colour);
        }
    }

    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        Rect board = layout.view.centred({32 * last_ + 60, 120});
        const Rect first = Rect::at(board.cut_left(60).corner(), {26, 40});
        for (int index = 0; index < colours(); ++index) {
            const Rect cell = first.moved(index % 2 * 26, index / 2 * 40);
            draw_ball(scene, cell, index + 1);
            scene.hotspot(cell, index + 1);
        }
        for (int index = 0; index < last_; ++index) {
            const Turn& turn = turns_[index];
            const Colour ground = index == turn_ && !over() ? ui::theme::highlight : ui::theme::panel;
            Rect column = board.cut_left(32).inset(1, 0);
            scene.box(column, ground, ground == ui::theme::panel ? ui::theme::rule : ui::theme::ink);
            scene.hotspot(column, 0);
            for (const int colour : turn.balls) {
                draw_ball(scene, column.cut_top(23).moved(0, 2), colour);
            }
            for (int peg = 0; peg < turn.pegs; ++peg) {
                const Rect hole = Rect::at(column.corner(), {9, 9}).moved(5 + peg % 2 * 11, 4 + peg / 2 * 11);
                scene.disc(hole, peg < turn.blacks ? ui::theme::ink : ui::theme::paper, ui::theme::ink,
                           ground);
            }
        }
    }

private:
    int colours() const { return 4 + level_; }
    bool over() const { return turn_ == last_ || (turn_ > 0 && turns_[turn_ - 1].blacks == 4); }

    void score(Turn& turn) {
        for (int place = 0; place < 4; ++place) {
            const int colour = turn.balls[place];
            turn.blacks += colour == secret_[place] ? 1 : 0;
            const auto earlier = std::count(turn.balls.begin(), turn.balls.begin() + place, colour);
            turn.pegs += earlier < std::count(secret_.begin(), secret_.end(), colour) ? 1 : 0;
        }
        if (over()) {
            app().alert(turn.blacks == 4 ? "You win" : "You lose",
                        Text("The code was {} {} {} {}.", {secret_[0], secret_[1], secret_[2], secret_[3]}));
        }
    }

    Random random_{Seed{app().host().seed()}};
    app::Dialog dialog_{app()};
    int level_ = 2;
    int last_ = 10;
    int turn_ = 0;
    std::array<int, 4> secret_{};
    std::array<Turn, 11> turns_{};
};

void clamshell::program_main(Host& host) {
    app::run<MiniMaster>(host);
}
