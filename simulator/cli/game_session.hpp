#pragma once

#include "simulator/cli/game_options.hpp"
#include "simulator/cli/kept_paste.hpp"
#include "simulator/session/session.hpp"

namespace clamshell::sim {

/// Runs the games or, in their place, an ARM package.
class GameSession final : public Session {
public:
    GameSession(const GameOptions& options, std::ostream& out, std::ostream& err);

private:
    void run() override;
    void take_start(const std::string& words) override { launch_ = parse_launch(words, launch_words_); }
    std::string start_words() const override;
    Recorder::Keep paste_keeper() const override { return kept_paste; }
    void check_start() const override;
    std::optional<MemoryStorage> prepare(Storage& save) override;
    void run_package(const std::filesystem::path& package);

    shell::Launch launch_;
    std::string launch_words_;
    std::optional<eka1::CallFailure> fail_call_;
};

}  // namespace clamshell::sim
