#pragma once

#include "core/shell/dealer.hpp"
#include "core/shell/view.hpp"

// The smallest whole game: call each toss of a coin. It is all that a new game has to write.
namespace clamshell::toy {

inline constexpr int most_tosses = 9;

inline constexpr shell::Measure by_calls{
    .heading = "Coin, ", .best = "Most right", .axis = "Games, by calls right", .more_is_better = true};
inline constexpr std::array<shell::Category, 1> coin_categories{{{"any length", &by_calls, 0}}};
inline constexpr std::array<shell::HelpPage, 1> coin_help{{{"Coin: rules", "Call every toss right.\n"}}};

inline constexpr shell::GameInfo coin_facts{
    .name = "coin",
    .number = 30,
    .id_tag = 6,
    .play = shell::Command{"Coin", ui::Shortcut::plain('O')},
    .tagline = "Call the toss",
    .first_setup = shell::SetupNumber{2},
    .can_deal =
        [](shell::SetupNumber setup, Seed /*seed*/) {
            return setup >= shell::SetupNumber{1} && setup <= shell::SetupNumber{most_tosses};
        },
    .help = coin_help,
    .categories = coin_categories,
};

class CoinDeal final : public shell::Deal {
public:
    int tosses() const { return tosses_; }
    int right() const { return right_; }
    bool lands_heads() const { return Random(seed_, static_cast<std::uint32_t>(calls_)).below(2) == 0; }
    void call(bool heads) {
        right_ += lands_heads() == heads ? 1 : 0;
        ++calls_;
    }

    shell::GameId id() const override {
        return {&coin_facts, static_cast<shell::SetupNumber>(tosses_), seed_};
    }
    shell::Result result() const override {
        return {.won = right_ == tosses_, .score = right_, .bin = right_};
    }
    Text summary() const override { return {"{} of {} right", {right_, calls_}}; }

private:
    void deal(const shell::GameId& id) override {
        tosses_ = static_cast<int>(id.setup);
        seed_ = id.seed;
        calls_ = right_ = 0;
    }

    shell::Progress progress_of_moves() const override {
        if (calls_ == tosses_) {
            return shell::Progress::over;
        }
        return calls_ == 0 ? shell::Progress::no_moves : shell::Progress::under_way;
    }

    void write_moves(save::SectionWriter& section) const override {
        save::NumberWriter& out = section.part(0);
        for (const int number : {tosses_, static_cast<int>(seed_), calls_, right_}) {
            out.put(number);
        }
    }

    void read_moves(save::SectionReader& section) override {
        save::NumberReader& in = section.part(0);
        tosses_ = in.take(1, most_tosses);
        seed_ = in.take_up_to(Seed{max_seed});
        calls_ = in.take(0, tosses_);
        right_ = in.take(0, calls_);
    }

    int tosses_ = 0;
    Seed seed_{};
    int calls_ = 0;
    int right_ = 0;
};

class CoinSetup final : public shell::FormDialog {
public:
    using InShell::InShell;

    View& filled(int tosses) {
        form().clear();
        form().add_number("Tosses", tosses, 1, most_tosses);
        return *this;
    }
    const char* title() const override { return "Set up Coin"; }

private:
    const char* accept_label() const override { return "Start"; }
    void accept() override {
        shell().dealer().new_game(shell().game_of(&coin_facts),
                                  static_cast<shell::SetupNumber>(form().value(0)));
    }
    const char* note() const override { return how_to_edit(); }
};

class CoinScreen final : public shell::ScreenFor<CoinDeal> {
public:
    static constexpr const shell::GameInfo& facts = coin_facts;

    using ScreenFor::ScreenFor;

    View& setup_form() override { return setup_.filled(static_cast<int>(game().own_setup())); }
    shell::Actions actions() const override {
        return {.primary = {"Heads", &heads}, .secondary = {"Tails", &tails}, .cancel = way_out()};
    }
    shell::Commands commands() const override { return calls; }
    shell::Refusal refusal(const shell::Command& command) const override {
        return (command == heads || command == tails) && !deal().in_progress() ? "The game is over" : nullptr;
    }
    void run(const shell::Command& command) override { deal().call(command == heads); }
    void handle_tap(int spot) override { shell().run(*calls[spot]); }

    void indicate(ui::Indicators& indicators) const override { indicators.detail = deal().summary(); }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override {
        Rect row = layout.view.centred({128, 64});
        for (int spot = 0; spot < 2; ++spot) {
            const Rect coin = row.cut_left(64).inset(2, 2);
            scene.disc(coin, ui::theme::accent, ui::theme::ink, ui::theme::paper);
            scene.text(coin, calls[spot]->label, ui::fonts::bold, ui::theme::ink, ui::Align::centre);
            scene.hotspot(coin, spot);
        }
    }
    void draw_emblem(ui::Scene& scene, const Rect& area, Colour ground) const override {
        scene.disc(area.centred({20, 20}), ui::theme::accent, ui::theme::ink, ground);
    }
    void describe(shell::Description& out) const override { out.number("right", deal().right()); }

private:
    static constexpr shell::Command heads{"Heads", ui::Shortcut::plain('H')};
    static constexpr shell::Command tails{"Tails", ui::Shortcut::plain('T')};
    static constexpr std::array calls{&heads, &tails};

    CoinSetup setup_{shell()};
};

}  // namespace clamshell::toy
