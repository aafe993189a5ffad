#include "core/shell/saved_state.hpp"

#include "core/shell/save/tags.hpp"

namespace clamshell::shell {

using namespace save;

void SavedState::write(SaveWriter& out) const {
    SectionWriter& own = out.section(shell_section);
    own.part(shell_parts::motion).put(motion);
    own.part(shell_parts::sound).put(sound);
    scorekeeper.write(own.part(shell_parts::counted_games));
    deals.write(own.part(shell_parts::deals));
    if (NumberWriter& part = own.part(shell_parts::bookmark); bookmark.deal) {
        bookmark.deal->write(part);
        write_date(part, bookmark.opened_on);
        if (bookmark.proposal) {
            bookmark.proposal->write(part);
        }
    }
    for (Game* game : collection.games) {
        game->write(out);
    }
}

void SavedState::read(SaveReader& in, bool is_old) {
    SectionReader own = in.section(shell_section);
    own.read_choice(shell_parts::motion, motion, 1, 1);
    own.read_choice(shell_parts::sound, sound, 1, 0);
    if (!own.read_part(shell_parts::counted_games, [this](NumberReader& part) { scorekeeper.read(part); })) {
        in.lose("list of games played");
    }
    own.read_part(shell_parts::bookmark, [this](NumberReader& part) {
        bookmark = part.more() ? Bookmark{DealKey::read(part), read_date(part)} : Bookmark{};
        bookmark.proposal = part.more() ? std::optional(DealKey::read(part)) : std::nullopt;
    });
    deals.read(own.part(shell_parts::deals));
    if (!own.finish()) {
        in.lose("latest deals");
    }
    if (is_old) {
        collection.upgrades.read_slots(in, *this);
    }
    for (Game* game : collection.games) {
        game->read(in);
        // What this copy has finished but could not save is not in the tallies that it has just read.
        for (const DealStore::Entry& entry : deals.entries()) {
            if (entry.unsaved && entry.progress == Progress::over && entry.key.game == game->info().number &&
                game->load(&entry)) {
                scorekeeper.count(*game);
            }
        }
        if (const DealStore::Entry* entry = deals.find(game->info(), Holder::own); !game->load(entry)) {
            in.lose("game", game->title());
            deals.erase(DealKey(entry->key));
        }
    }
}

}  // namespace clamshell::shell
