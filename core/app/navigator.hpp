#pragma once

#include "core/app/dealer.hpp"
#include "core/app/dialogs/form_dialogs.hpp"
#include "core/app/dialogs/help_dialog.hpp"
#include "core/app/dialogs/id_dialog.hpp"
#include "core/app/dialogs/menu_view.hpp"
#include "core/app/dialogs/question_dialog.hpp"
#include "core/app/dialogs/statistics_dialog.hpp"
#include "core/app/home_screen.hpp"
#include "core/app/launch.hpp"
#include "core/app/master/codemaker_screen.hpp"
#include "core/app/master/master_screen.hpp"
#include "core/app/master/review_dialog.hpp"
#include "core/app/pairs/pairs_screen.hpp"

namespace clamshell::app {

/// Owns the views, knows which are showing, and carries out the commands that move between them.
class Navigator {
public:
    explicit Navigator(Shell& shell) : shell_(shell), state_(shell.state()) {}
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;

    /// Opens what was asked for, or else what the state says was open.
    void launch(const Launch& launch, std::uint32_t seed);

    Screen& screen() const { return *screen_; }
    /// The dialog or menu over the screen, or null.
    View* overlay() const { return overlay_; }
    View& top() const { return overlay_ != nullptr ? *overlay_ : *screen_; }
    bool menu_open() const { return overlay_ == &menu_; }
    /// Goes up whenever a screen is entered.
    int visits() const { return visits_; }

    void toggle_menu();
    /// Whether the shortcut of `command` works now.
    bool offers(Command command) const;
    /// Passes on to the top view what is not its own business.
    void run(Command command);

    Seed fresh_seed(GameKind kind) { return dealer_.next(kind, game(kind).id().seed); }
    void start(const GameId& id);

    /// Counts the open game in the statistics if it has ended since the last call, and says whether it has.
    bool note_ending();

    const MasterScreen& master() const { return master_; }
    const PairsScreen& pairs() const { return pairs_; }
    const CodemakerScreen& codemaker() const { return codemaker_; }

private:
    GameScreen& game(GameKind kind) const { return *games_[static_cast<int>(kind)]; }
    /// The open game or, at home, the one that is selected.
    GameKind subject() const { return state_.open.value_or(home_.selected()); }
    GameId next_id(GameKind kind);

    void show(std::optional<GameKind> kind);
    void play(GameKind kind);
    void deal(const GameId& id);
    void count(const GameScreen& game);
    void open_dialog(Command command);

    template <class Dialog, class... Arguments>
    void open(Dialog& dialog, const Arguments&... arguments) {
        dialog.open(arguments...);
        overlay_ = &dialog;
    }

    Shell& shell_;
    save::State& state_;
    Dealer dealer_;
    GameId awaiting_consent_;
    int visits_ = 0;
    bool was_over_ = false;

    MasterScreen master_{shell_};
    PairsScreen pairs_{shell_};
    CodemakerScreen codemaker_{shell_};
    GameScreens games_{&master_, &pairs_, &codemaker_};
    HomeScreen home_{shell_, games_};

    MenuView menu_{shell_};
    QuestionDialog question_{shell_};
    MasterSetupDialog master_setup_{shell_};
    PairsSetupDialog pairs_setup_{shell_};
    SettingsDialog settings_{shell_};
    IdDialog id_{shell_};
    StatisticsDialog statistics_{shell_};
    ReviewDialog review_{shell_};
    HelpDialog help_{shell_};

    Screen* screen_ = &home_;
    View* overlay_ = nullptr;
};

}  // namespace clamshell::app
