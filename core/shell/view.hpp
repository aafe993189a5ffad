#pragma once

#include "core/app/application.hpp"
#include "core/app/form_dialog.hpp"
#include "core/shell/deal.hpp"
#include "core/shell/sounds.hpp"

namespace clamshell::shell {

using app::Action;
using app::Actions;
using app::paging_actions;
using app::Refusal;

class Dealer;
class Game;
class View;

inline constexpr int motion_frames = 4;
/// A dialog with this much width has its parts side by side.
inline constexpr int wide_dialog = 360;

/// What a game's view may ask of the program around it, beside what any view may.
class Shell : public app::Application {
public:
    virtual std::span<Game* const> games() const = 0;
    virtual Catalogue catalogue() const = 0;
    Game& game_of(const GameInfo* info) const {
        return *games()[std::find(catalogue().begin(), catalogue().end(), info) - catalogue().begin()];
    }
    virtual Dealer& dealer() = 0;
    Date today() const { return host().today(); }

    using Application::open;
    /// For a dialog that may be about a deal of its own.
    virtual void open(View& dialog) = 0;
    /// Tells the player of a part of the save that the rules refuse, and keeps the file that holds it.
    virtual void report_loss(const Text& what) = 0;

    /// Plays it once the picture has been drawn, if the player wants sound. A win sounds by itself.
    virtual void sound(std::span<const Tone> tones) = 0;
    /// Starts a run of `motion_frames` frames, unless the player wants none. Any input ends it.
    virtual void start_motion() = 0;
    /// From 1 while there is motion, and 0 at rest.
    virtual int motion_frame() const = 0;

protected:
    using Application::Application;
    ~Shell() = default;
};

/// One of the application's kinds of view, with the shell for its application.
template <class Kind>
class InShell : public Kind {
public:
    explicit InShell(Shell& shell) : Kind(shell) {}

    /// The deal that Copy, "New game" and the like are about. Null leaves that to the screen beneath.
    virtual const Deal* deal_in_view() const { return nullptr; }

protected:
    ~InShell() = default;

    Shell& shell() const { return static_cast<Shell&>(this->app()); }
};

class View : public InShell<app::View> {
public:
    using InShell::InShell;

protected:
    ~View() = default;
};

/// All that one shows must follow from what is saved, so that a resumed game looks the same on every target.
using Screen = InShell<app::Screen>;
using FormDialog = InShell<app::FormDialog>;

}  // namespace clamshell::shell
