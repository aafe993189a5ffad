// The exports that only Clamshell's own page has.

#include "core/games/list.hpp"
#include "core/shell/adding.hpp"
#include "simulator/screen/device_profile.hpp"
#include "simulator/web/module.hpp"

namespace clamshell::web {
namespace {

std::optional<games::Clamshell> program;

/// A save that has been read into a program that never starts.
struct OpenedSave {
    /// Takes the argument.
    void open(std::optional<games::Clamshell>& reader) {
        size = page::argument(buffers[0].data(), buffers[0].size());
        found = save::decode({buffers[0].data(), size}, reader.emplace(*host).state(), buffers[1]);
    }

    std::array<save::Buffer, 2> buffers;
    std::size_t size;
    save::Unwrapped found;
} checked;

/// The argument is the fragment of a link.
shell::ParsedLaunch link_in_argument() {
    static std::array<char, 2048> room;
    return shell::read_link({room.data(), page::argument(room.data(), room.size())}, games::catalogue);
}

/// Enough of what the program holds for a player to tell one save from another.
void summarise_save(Description& out) {
    const Date today = host->today();
    const shell::Tally total = shell::total_of(program->games());
    out.number("played", total.played);
    out.number("won", total.won);
    {
        const auto list = out.array("unfinished");
        const auto deals = program->state().deals.entries();
        for (shell::Game* game : program->games()) {
            for (const bool daily : {false, true}) {
                const auto found =
                    std::find_if(deals.begin(), deals.end(), [&](const shell::DealLabel& deal) {
                        return deal.key.game == game->info().number &&
                               deal.progress == shell::Progress::under_way &&
                               (deal.holder == shell::Holder::day) == daily;
                    });
                if (found != deals.end()) {
                    out.text(no_key, game->title_of(*found));
                }
            }
        }
    }
    const auto list = out.array("streaks");
    for (shell::Game* game : program->games()) {
        if (const int days = game->days() != nullptr ? game->days()->streak(today) : 0) {
            const auto streak = out.object();
            out.text("game", game->info().play_daily->label);
            out.number("days", days);
        }
    }
}

}  // namespace

void FOR_PAGE(check_link)() {
    answer([](Description& out) {
        const shell::ParsedLaunch link = link_in_argument();
        const auto facts = out.object();
        out.flag("opensGame", link.launch.wants_game());
        if (link.date) {
            out.number("date", link.date->days);
        }
        if (link.problem != nullptr) {
            out.text("problem", link.problem);
            out.text("culprit", link.culprit);
        }
    });
}

/// Takes the place of `start`, as the save is read into the program.
void FOR_PAGE(check_save)() {
    static constexpr std::array verdicts{"sound", "partly_damaged", "damaged", "newer"};
    host.emplace(sim::device_profiles.front(), 0);
    checked.open(program);
    answer([&](Description& out) {
        const auto summary = out.object();
        out.text("verdict", checked.size == max_save_size
                                ? "oversized"
                                : verdicts[static_cast<int>(checked.found.verdict)]);
        summarise_save(out);
    });
}

/// Adds the play of the argument to the save that has just been checked, and writes the result.
void FOR_PAGE(add_save)() {
    static std::optional<games::Clamshell> other;
    static OpenedSave added;
    added.open(other);
    shell::add_play(program->state(), other->state(), host->today());
    const save::Bytes earlier = checked.found.is_old ? save::Bytes{} : checked.found.payload;
    if (const save::Bytes sum = save::encode(program->state(), added.buffers[0], earlier); !sum.empty()) {
        host->storage().write(sum);
    }
}

/// `device` is a place in the list of devices. The argument is the fragment of a link to follow, if any.
void FOR_PAGE(start)(std::size_t device, int width, int height, std::uint32_t seed) {
    const shell::Launch launch = link_in_argument().launch;
    const Device profile = device_at(device, {width, height});
    host.emplace(profile, seed);
    host->start(program.emplace(*host, launch));
}

void FOR_PAGE(change_device)(std::size_t device, int width, int height) {
    host->become(device_at(device, {width, height}));
    program->change_device();
}

void FOR_PAGE(share)() {
    program->share();
}

void FOR_PAGE(note_copied)(bool copied) {
    program->note_copied(copied);
}

}  // namespace clamshell::web
