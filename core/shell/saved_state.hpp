#pragma once

#include "core/shell/save/save_file.hpp"
#include "core/shell/scorekeeper.hpp"

namespace clamshell::shell {

class SavedState;

/// How the list of games reads the formats before this one.
struct Upgrades {
    save::Upgrade version_1;
    /// Finds the deals and the bookmark where versions 2 and 3 kept them.
    void (*read_slots)(save::SaveReader& in, SavedState& state);
};

/// What the list of games gives the shell.
struct Collection {
    Catalogue catalogue;
    Games games;
    Upgrades upgrades;
};

/// Where the player is, so that the next start opens there.
struct Bookmark {
    std::optional<DealKey> deal;  ///< Nothing at home.
    Date opened_on{};             ///< When a day's game was last opened, or ended.
    /// What a launch is asking about. A device program has no command line, so it finds the question here.
    std::optional<DealKey> proposal{};
};

/// All that outlasts a run of the program.
class SavedState final : public save::Contents {
public:
    explicit SavedState(const Collection& collection) : collection(collection) {}

    void write(save::SaveWriter& out) const override;
    void read(save::SaveReader& in, bool is_old) override;
    void note_saved() override { deals.note_saved(); }
    save::Upgrade upgrade() const override { return collection.upgrades.version_1; }

    const Collection collection;
    DealStore deals;
    Scorekeeper scorekeeper;
    Bookmark bookmark;
    // Choices of `off_on`.
    int motion = 1;
    int sound = 0;
};

}  // namespace clamshell::shell
