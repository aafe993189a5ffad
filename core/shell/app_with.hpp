#pragma once

#include <tuple>

#include "core/shell/app.hpp"

namespace clamshell::shell {

/// The game that has `S` for its screen.
template <class S>
class GameWith final : public Game {
public:
    template <class Shared>
    explicit GameWith(std::tuple<Shell&, const DealStore&, Shared&> with)
        : Game(S::facts, std::get<1>(with)), screen_(std::get<0>(with), *this, std::get<2>(with)) {}

    GameScreen& screen() override { return screen_; }
    DailyRecord* days() override { return S::has_daily ? days_.data() : nullptr; }
    Deal& deal() const override { return deal_; }

private:
    mutable typename S::DealType deal_;
    std::array<DailyRecord, S::has_daily ? 1 : 0> days_;
    S screen_;
};

/// The shell with a list of games, each named by its screen. They all have the use of one `Shared`.
template <const Upgrades& upgrades, class Shared, class... Screens>
class AppWith final : public App {
public:
    static constexpr std::array<const GameInfo*, sizeof...(Screens)> infos{&Screens::facts...};

    AppWith(Host& host, const Launch& launch = {})
        : App(host, launch, {infos, {pointers_, sizeof...(Screens)}, upgrades}) {}

private:
    template <class>
    using Arguments = std::tuple<Shell&, const DealStore&, Shared&>;

    Shared shared_;
    std::tuple<GameWith<Screens>...> games_{
        Arguments<Screens>(static_cast<Shell&>(*this), state().deals, shared_)...};
    Game* const pointers_[sizeof...(Screens)]{&std::get<GameWith<Screens>>(games_)...};
};

}  // namespace clamshell::shell
