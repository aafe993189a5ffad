#pragma once

// All that a program with menus and dialogs needs.
#include "core/app/application.hpp"
#include "core/app/dialog.hpp"
#include "core/app/saved.hpp"
#include "core/base/random.hpp"
#include "core/ui/editor.hpp"
#include "core/ui/list.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::app {

/// An application that opens on a screen of the class `First`.
template <class First>
class ApplicationWith final : public Application {
public:
    explicit ApplicationWith(Host& host, const ui::Badge& badge = ui::program_badge)
        : Application(host, badge), first_(*this) {}

    void load() override { show(first_); }

private:
    // A program's own button may well count or step.
    bool repeats(const Command& command) const override {
        return command != commands::accept && command != commands::undo;
    }

    First first_;
};

/// A button for each of the first three commands, and Exit. Enter presses the first.
constexpr Actions buttons_for(Commands commands) {
    const auto button = [commands](std::size_t index) {
        return index < commands.size() && commands[index] != &commands::exit
                   ? Action{commands[index]->label, commands[index]}
                   : Action{};
    };
    return {button(0), button(1), button(2), {commands::exit.label, &commands::exit}};
}

/// The whole of `program_main`.
template <class First>
void run(Host& host) {
    static constinit std::optional<ApplicationWith<First>> application;
    run_event_loop(host, application.emplace(host));
}

}  // namespace clamshell::app
