#include "core/shell/scorekeeper.hpp"

namespace clamshell::shell {

bool Scorekeeper::remembers(const GameId& id) const {
    return std::find(fingerprints_.begin(), fingerprints_.end(), id.fingerprint()) != fingerprints_.end();
}

void Scorekeeper::remember(const GameId& id) {
    if (remembers(id)) {
        return;
    }
    if (fingerprints_.full()) {
        fingerprints_.erase(0);
    }
    fingerprints_.push_back(id.fingerprint());
}

void Scorekeeper::count(Game& game) {
    const Deal& deal = game.deal();
    const Result result = deal.result();
    if (deal.replay() || game.label.holder == Holder::child) {
        return;
    }
    if (game.label.holder == Holder::day) {
        game.days()->note(game.label.day, result.won);
    }
    if (result.counts && !remembers(deal.id())) {
        remember(deal.id());
        game.tallies.add(result, *game.info().categories[result.category].measure);
        if (Journal* journal = game.screen().journal()) {
            journal->add(deal);
        }
    }
}

void Scorekeeper::reset(Games games) {
    for (Game* game : games) {
        game->tallies.all.fill({});
        if (Journal* journal = game->screen().journal()) {
            save::NumberReader nothing;
            journal->read(nothing);
        }
    }
}

void Scorekeeper::write(save::NumberWriter& out) const {
    for (const std::uint32_t fingerprint : fingerprints_) {
        out.put(fingerprint);
    }
}

void Scorekeeper::read(save::NumberReader& in) {
    fingerprints_.clear();
    while (in.more() && in.require(!fingerprints_.full())) {
        fingerprints_.push_back(in.take_up_to(max_seed));
    }
}

}  // namespace clamshell::shell
