#include "core/shell/scorekeeper.hpp"

namespace clamshell::shell {

bool Scorekeeper::remembers(const GameId& id) const {
    return std::find(fingerprints_.begin(), fingerprints_.end(), id.fingerprint()) != fingerprints_.end();
}

void Scorekeeper::remember(const GameId& id) {
    if (!remembers(id)) {
        remember(id.fingerprint());
    }
}

void Scorekeeper::remember(std::uint32_t fingerprint) {
    const auto* const known = std::find(fingerprints_.begin(), fingerprints_.end(), fingerprint);
    if (known != fingerprints_.end()) {
        fingerprints_.erase(static_cast<int>(known - fingerprints_.begin()));
    } else if (fingerprints_.full()) {
        fingerprints_.erase(0);
    }
    fingerprints_.push_back(fingerprint);
}

int Scorekeeper::shared_with(const Scorekeeper& other) const {
    return static_cast<int>(std::count_if(fingerprints_.begin(), fingerprints_.end(), [&other](auto each) {
        return std::count(other.fingerprints_.begin(), other.fingerprints_.end(), each) > 0;
    }));
}

// All of them end up newest, so that none is forgotten and then counted again from the same file.
void Scorekeeper::remember_all_of(const Scorekeeper& other) {
    if (other.shared_with(*this) < other.remembered()) {
        for (const std::uint32_t fingerprint : other.fingerprints_) {
            remember(fingerprint);
        }
    }
}

void Scorekeeper::add_result(Game& game, const Deal& deal) {
    const Result result = deal.result();
    game.tallies.add(result, *game.info().categories[result.category].measure);
    if (Journal* journal = game.screen().journal()) {
        journal->add(deal);
    }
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
        add_result(game, deal);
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
