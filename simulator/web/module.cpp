// What the page calls. One instance of the module runs the program once. page/program.ts is the other side.

#include "core/games/list.hpp"
#include "platform/limit.hpp"
#include "simulator/screen/device_profile.hpp"
#include "simulator/web/page_host.hpp"

#define FOR_PAGE(name) __attribute__((export_name(#name))) name

// All that the compiler asks of a C++ runtime.
extern "C" void __cxa_pure_virtual() {
    __builtin_trap();
}

void clamshell::stop_at_limit(const char* /*what*/, int /*limit*/) {
    __builtin_trap();
}

namespace clamshell::web {
namespace {

using shell::Description;
using shell::no_key;

std::optional<PageHost> host;
std::optional<games::Clamshell> program;

std::array<char, Description::most_bytes> answer_room;

void report(Report what) {
    const std::string_view json = program->report(what, answer_room);
    page::answer(json.data(), json.size());
}

template <class Write>
void answer(Write write) {
    Description out(answer_room);
    write(out);
    page::answer(out.json().data(), out.json().size());
}

/// `place` is in the list of devices. The page gives the size, as it fits a phone to its window.
Device device_at(std::size_t place, Size screen) {
    if (!PageHost::can_show(screen)) {
        __builtin_trap();
    }
    Device device = sim::device_profiles[place];
    device.screen = screen;
    device.keys = KeyNames::browser;
    return device;
}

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

void FOR_PAGE(list_devices)() {
    answer([](Description& out) {
        static constexpr std::array frame_names{"series80", "eikon", "touch"};
        const auto list = out.array();
        for (const sim::DeviceProfile& device : sim::device_profiles) {
            const auto entry = out.object();
            out.text("name", device.name);
            out.number("width", device.screen.width);
            out.number("height", device.screen.height);
            out.text("frame", frame_names[static_cast<int>(device.frame)]);
        }
    });
}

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
    static std::array<save::Buffer, 2> buffers;
    const save::Bytes bytes(buffers[0].data(), page::argument(buffers[0].data(), buffers[0].size()));
    const Device& device = sim::device_profiles.front();
    program.emplace(host.emplace(device, 0)).init();
    const save::Verdict verdict = save::decode(bytes, program->state(), buffers[1]).verdict;
    answer([&](Description& out) {
        const auto summary = out.object();
        out.text("verdict",
                 bytes.size() == max_save_size ? "oversized" : verdicts[static_cast<int>(verdict)]);
        summarise_save(out);
    });
}

/// `device` is a place in the list above. The argument is the fragment of a link to follow, if any.
void FOR_PAGE(start)(std::size_t device, int width, int height, std::uint32_t seed) {
    const shell::Launch launch = link_in_argument().launch;
    const Device profile = device_at(device, {width, height});
    start_program(program.emplace(host.emplace(profile, seed), launch));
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

// These five give false once the program is to close.

bool FOR_PAGE(strike_key)(Key key, Modifiers modifiers, int repeats) {
    return deliver_event(*program, Event::press(strike(key, modifiers), repeats));
}

bool FOR_PAGE(use_pen)(PointerAction action, int x, int y, bool doubled) {
    return deliver_event(*program, Event::pen(action, {x, y}, doubled));
}

bool FOR_PAGE(set_focus)(bool focused) {
    return deliver_event(*program, Event{.code = focused ? EventCode::focus_gained : EventCode::focus_lost});
}

bool FOR_PAGE(take_up_save)() {
    return deliver_event(*program, Event{.code = EventCode::switch_on});
}

bool FOR_PAGE(run_due_work)() {
    return deliver_event(*program, std::nullopt);
}

/// Gives -1 when idle.
Milliseconds FOR_PAGE(time_until_due)() {
    return program->time_until_due().value_or(-1);
}

/// A page is never told for sure that it is closing, so the program carries on afterwards.
void FOR_PAGE(save_now)() {
    finish_program(*program);
    program->draw();
}

void FOR_PAGE(describe)() {
    report(Report::state);
}

void FOR_PAGE(speak)() {
    report(Report::speech);
}

void FOR_PAGE(list_hotspots)() {
    report(Report::hotspots);
}

}  // namespace clamshell::web
