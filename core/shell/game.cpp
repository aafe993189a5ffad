#include "core/shell/game.hpp"

#include "core/shell/save/tags.hpp"

namespace clamshell::shell {

using namespace save;

namespace {

Tag part_of(const Category& category, bool assisted) {
    return game_parts::first_tally + 2 * category.number + (assisted ? 1 : 0);
}

}  // namespace

const char* GameScreen::title() const {
    return game_.title_of(game_.label);
}

Action GameScreen::way_out() const {
    return game_.label.key.practice && game_.label.holder == Holder::other
               ? Action{"Back", &commands::leave_practice}
               : Action{"Home", &commands::home};
}

Action GameScreen::after_daily_or(const Action& otherwise) const {
    return game_.label.holder == Holder::day ? Action{"Calendar", &commands::calendar} : otherwise;
}

Text GameScreen::daily_news_or(const Text& otherwise) const {
    if (game_.label.holder != Holder::day) {
        return otherwise;
    }
    const DailyRecord& record = *game_.days();
    const Date today = shell().today();
    const char* next = record.won_on(today) ? "The next game comes tomorrow." : "Today's game is waiting.";
    const int streak = record.streak(today);
    return streak == 0 ? next : Text("{} day{s} in a row. {}", {streak, next});
}

Tally total_of(Games games) {
    Tally total;
    for (Game* game : games) {
        for (const Tally& tally : game->tallies.all) {
            total.played += tally.played;
            total.won += tally.won;
        }
    }
    return total;
}

Game* game_numbered(Games games, int number) {
    const auto found = std::find_if(games.begin(), games.end(),
                                    [number](Game* game) { return game->info().number == number; });
    return found != games.end() ? *found : nullptr;
}

SetupNumber Game::own_setup() const {
    const DealLabel* own = deals_.find(info_, Holder::own);
    return own != nullptr ? own->key.setup : info_.first_setup;
}

bool Game::load(const DealStore::Entry* entry) {
    label = {};
    deal().clear(info_);
    if (entry == nullptr) {
        return true;
    }
    if ((entry->holder == Holder::day && days() == nullptr) ||
        !deal().read(SectionReader(deals_.moves_of(*entry)), entry->key.practice) ||
        deal().id().setup != entry->key.setup || (info_.id_tag && deal().id().seed != entry->key.seed)) {
        deal().clear(info_);
        return false;
    }
    label = *entry;
    return true;
}

void Game::write(SaveWriter& out) {
    SectionWriter& own = out.section(section_of(info_.number));
    if (const Journal* journal = screen().journal()) {
        journal->write(own.part(game_parts::journal));
    }
    for (int index = 0; index < std::ssize(info_.settings); ++index) {
        own.part(game_parts::first_setting + index).put(settings[index]);
    }
    for (int index = 0; index < 2 * std::ssize(info_.categories); ++index) {
        tallies.all[index].write(own.part(part_of(info_.categories[index / 2], index % 2 == 1)));
    }
    if (days() != nullptr) {
        days()->write(out.section(daily_section_of(info_.number)).part(game_parts::outcomes));
    }
}

void Game::read(SaveReader& save) {
    SectionReader own = save.section(section_of(info_.number));
    if (Journal* journal = screen().journal();
        journal != nullptr &&
        !own.read_part(game_parts::journal, [journal](NumberReader& in) { journal->read(in); })) {
        save.lose("latest games", title());
    }
    for (int index = 0; index < std::ssize(info_.settings); ++index) {
        const Setting& setting = info_.settings[index];
        own.read_choice(game_parts::first_setting + index, settings[index],
                        static_cast<int>(setting.choices.size()) - 1, setting.initial);
    }
    for (int index = 0; index < 2 * std::ssize(info_.categories); ++index) {
        if (!own.read_part(part_of(info_.categories[index / 2], index % 2 == 1),
                           [&](NumberReader& in) { tallies.all[index] = Tally::read(in); })) {
            save.lose("tally", title());
        }
    }
    if (days() != nullptr &&
        !save.section(daily_section_of(info_.number))
             .read_part(game_parts::outcomes, [this](NumberReader& in) { days()->read(in); })) {
        save.lose("streak", info_.play_daily->label);
    }
}

}  // namespace clamshell::shell
