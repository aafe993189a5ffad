#include <gmock/gmock.h>

#include "epoc/formats/rsc.hpp"
#include "simulator/eka1/bitmap_server.hpp"
#include "tests/simulator/eka1/bench.hpp"

namespace clamshell::eka1::test {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string temporary_file = R"(c:\system\apps\clamshell\clamshell.tmp)";

std::vector<Step> steps_of(std::string_view program, Bench& bench) {
    std::vector<Step> steps;
    bench.options.on_step = [&](const Step& step) { steps.push_back(step); };
    bench.run(program);
    return steps;
}

TEST(ArmModel, RelocatesCodeAndDataAndClearsTheBss) {
    Bench bench;
    bench.run("report_variables");
    EXPECT_THAT(bench.reported(), ElementsAre(7, 0, 25));
}

TEST(ArmModel, CountsInstructionsExactlyInBothStates) {
    Bench bench;
    bench.options.profile = true;
    const Step empty = steps_of("e32_main", bench).at(0);
    const Step counted = steps_of("count_to_3205", bench).at(0);
    constexpr int mov_and_bx = 2;
    EXPECT_EQ(counted.instructions - (empty.instructions - mov_and_bx), 3205);

    const epoc::E32Image program = specimen("count_to_3205");
    const std::uint32_t start = program.code_base + program.entry_point;
    EXPECT_EQ(counted.profile.at(start), 4);
    EXPECT_EQ(counted.profile.at(start + 4), 999 * 3);
}

TEST(ArmModel, MeasuresStackAndMemory) {
    const RunReport empty = Bench().run("e32_main");
    EXPECT_EQ(Bench().run("use_4000_bytes_of_stack").peak_stack, 4000);
    EXPECT_EQ(Bench().run("report_allocations").peak_memory - empty.peak_memory,
              100'004 - specimen("e32_main").heap_min);
    EXPECT_GT(empty.peak_memory, specimen("e32_main").code.size() + 16'000);
}

TEST(ArmModel, ClocksFollowTheSeedAndTheConsole) {
    Bench bench;
    bench.options.seed = 1234;
    bench.date = *Date::of({1970, 1, 1});  // Which begins at 0x00DCDDB30F2F8000.
    const std::vector<Step> steps = steps_of("report_clocks", bench);
    EXPECT_THAT(bench.reported(), ElementsAre(1234, 0x00DCDDB4, 2'000'000, 128, -3));
    EXPECT_THAT(bench.timeouts, ElementsAre(0, 2000));
    ASSERT_EQ(steps.size(), 3);
    EXPECT_EQ(steps[2].cause, Step::Cause::timer);
    EXPECT_EQ(steps[2].time.ticks, 2000);
}

TEST(ArmModel, SendsEventsAsTheWindowServerDoes) {
    const auto words_for = [](const Event& event) {
        Bench bench;
        bench.events = {event};
        bench.run("report_event");
        return bench.reported();
    };
    const Keystroke stroke = strike(key_for('n'), Modifiers::ctrl | Modifiers::shift);
    EXPECT_THAT(words_for(Event::press(stroke, 2)), ElementsAre(1, 1, _, _, 14, 'N', 0x5A1, 2, _, _));
    EXPECT_THAT(words_for(Event::up(stroke)), ElementsAre(2, 1, _, _, 0, 'N', 0x5A0, 0, _, _));
    EXPECT_THAT(words_for(Event::pen(PointerAction::pen_up, {30, 40})),
                ElementsAre(5, 2, _, _, 1, 0, 30, 40, 30, 40));
    EXPECT_EQ(words_for({.code = EventCode::focus_lost}).at(0), 10);
    EXPECT_THAT(words_for(Event::system(SystemCommand::backup_starting)),
                ElementsAre(1000, 1, _, _, 2, _, _, _, _, _));
}

TEST(ArmModel, TellsOfSwitchingOnOnlyIfAsked) {
    for (const EventCode code : {EventCode::switch_on, EventCode::date_changed}) {
        for (const auto& [program, type] : {std::pair{"report_event", 10}, {"ask_to_hear_switch_on", 12}}) {
            Bench bench;
            bench.events = {{.code = code}, {.code = EventCode::focus_lost}};
            bench.run(program);
            EXPECT_EQ(bench.reported().at(0), type) << program;
        }
    }
}

TEST(ArmModel, AsksForARedrawWhenFocusReturns) {
    Bench bench;
    bench.events = {{.code = EventCode::focus_gained}};
    bench.run("report_redraw");
    EXPECT_THAT(bench.reported(), ElementsAre(2, 0, 0, 640, 240, _, _, _, _, _));
}

TEST(ArmModel, ClipsABlitToWhatWasInvalid) {
    for (const sim::DeviceProfile& device : {sim::device_profiles[1], sim::device_profiles[2]}) {
        Bench bench;
        bench.options.device = device;
        bench.run("draw_one_column");
        const Surface screen = bench.screen.surface();
        EXPECT_THAT(std::vector(screen.row(20) + 10, screen.row(20) + 13), ElementsAre(0xFFF, 0xF00, 0xFFF));
        EXPECT_EQ(screen.row(21)[11], 0x00F);
        EXPECT_EQ(screen.row(22)[11], 0xFFF);
    }
}

TEST(ArmModel, ASecondCopyCanRaiseTheFirst) {
    Bench bench;
    bench.options.return_by_icon = true;
    bench.events = {{.code = EventCode::focus_gained}};
    const RunReport report = bench.run("raise_first_copy");
    EXPECT_EQ(report.calls.at("RProcess::Resume"), 2);
    EXPECT_EQ(report.calls.at("RWsSession::SetWindowGroupOrdinalPosition"), 1);
}

TEST(ArmModel, GivesTheFileServersErrors) {
    Bench bench;
    bench.run("report_file_errors");
    EXPECT_THAT(bench.reported(), ElementsAre(-1, -12, -18, -28, 0, -11, 0, -14, -14, 0, -21, 0));
}

TEST(ArmModel, TheSaveIsTheHostsStorage) {
    Bench bench;
    EXPECT_THAT(bench.failure_of("swap_halves_of_save"), StartsWith("exit-code: -1 "));
    bench.storage.save = {1, 2, 3, 4};
    bench.run("swap_halves_of_save");
    EXPECT_EQ(bench.storage.save, (sim::Bytes{3, 4, 1, 2}));

    for (const auto& [condition, code] : {std::pair{StorageStatus::disk_full, "-26 "},
                                          {StorageStatus::read_only, "-21 "},
                                          {StorageStatus::in_use, "-14 "},
                                          {StorageStatus::failed, "-2 "}}) {
        bench.storage.condition = condition;
        EXPECT_THAT(bench.failure_of("swap_halves_of_save"), StartsWith(std::string("exit-code: ") + code));
    }
    bench.storage.condition = StorageStatus::ok;
    bench.run("set_save_aside");
    EXPECT_EQ(bench.storage.saves_set_aside, 1);
}

TEST(CallFailure, RefusesCutsShortOrCutsThePower) {
    struct Case {
        const char* failure;
        const char* ending;
        sim::Bytes left_behind;
    };
    for (const Case& each : {Case{"rfile::write", "exit-code: -26 ", {}},
                             {"RFile::Flush=-18", "exit-code: -18 ", {3, 4, 1, 2}},
                             {"RFile::Write=short", "exit-code: -26 ", {3, 4}},
                             {"RFile::Flush=cut", "power-cut: ", {3, 4}},
                             {"RFsBase::Close@2=cut", "power-cut: ", {3, 4, 1, 2}}}) {
        Bench bench;
        Files files;
        bench.storage.save = {1, 2, 3, 4};
        bench.options.files = &files;
        bench.options.fail_call = parse_call_failure(each.failure);
        EXPECT_THAT(bench.failure_of("swap_halves_of_save"), StartsWith(each.ending));
        EXPECT_EQ(files.at(temporary_file), each.left_behind) << each.failure;
        EXPECT_EQ(bench.storage.save, (sim::Bytes{1, 2, 3, 4}));
    }
}

TEST(CallFailure, GivesNullForAPointer) {
    Bench bench;
    bench.run("report_allocations");
    EXPECT_THAT(bench.reported(), ElementsAre(1, 0));
    bench.options.fail_call = parse_call_failure("User::Alloc");
    bench.run("report_allocations");
    EXPECT_THAT(bench.reported(), ElementsAre(0, 0));
}

TEST(CallFailure, SaysWhatIsWrongWithItsText) {
    for (const auto& each : {std::pair{"RFile::Explode", "is not a system call"},
                             {"RFile::Write@0", "count from 1"},
                             {"RFile::Write@", "count from 1"},
                             {"RFile::Write=26", "negative error code"},
                             {"RFile::Read=short", "only RFile::Write"},
                             {"RWsSession::Flush", "only =cut"}}) {
        EXPECT_THAT([&] { parse_call_failure(each.first); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr(each.second)));
    }
}

TEST(Installer, RefusesWhatAPhoneCouldNotStart) {
    const epoc::SisPackage good = package_of(specimen("e32_main"));
    const auto failure_after = [&](auto change) {
        epoc::SisPackage package = good;
        change(package);
        return Bench().failure_of(epoc::write_sis(package));
    };
    EXPECT_THAT(failure_after([](auto& sis) {
                    sis.requisites = {{0x101F6F88, {}, "Series60ProductID"}};
                }),
                HasSubstr("needs 'Series60ProductID'"));
    EXPECT_THAT(failure_after([](auto& sis) { sis.files.erase(sis.files.begin()); }),
                HasSubstr("no application to start"));
    EXPECT_THAT(failure_after([](auto& sis) { sis.files[0].data = sis.files[1].data; }),
                HasSubstr("Clamshell.app is not an application"));
    EXPECT_THAT(failure_after([](auto& sis) { sis.files[1].data.resize(200); }),
                StartsWith("Clamshell.exe: "));
    EXPECT_THAT(failure_after([](auto& sis) { sis.files.erase(sis.files.begin() + 1); }),
                StartsWith("panic: Clamshell 1501"));
}

TEST(Installer, NamesADamagedOrForeignFile) {
    epoc::Bytes damaged = epoc::write_sis(package_of(specimen("e32_main")));
    damaged[damaged.size() / 2] ^= 1;
    EXPECT_THAT(Bench().failure_of(damaged), testing::ContainsRegex("specimen.sis: .*checksum"));
    EXPECT_THAT(Bench().failure_of(epoc::Bytes(100, 'x')), testing::ContainsRegex("specimen.sis: .*not a"));
}

TEST(Installer, RefusesAPackageOfTheOtherSystem) {
    Bench psion;
    psion.options.device = series5mx;
    EXPECT_THAT(
        psion.failure_of(epoc::write_sis(package_of(specimen("e32_main")))),
        HasSubstr("cannot run on the 5mx, which has another operating system; use clamshell-psion.sis"));
    const epoc::E32Image program = specimen("e32_main", System::r5);
    EXPECT_THAT(Bench().failure_of(epoc::write_sis(package_of(program, "Clamshell-launcher", System::r5))),
                HasSubstr("use --device 5mx"));
    EXPECT_THAT(Bench().failure_of(epoc::write_sis(package_of(specimen("show_a_grey", System::r5)))),
                StartsWith("unknown-import: "));
}

TEST(ArmModel, CountsTheRequestsThatWereNotMarkedPending) {
    EXPECT_EQ(Bench().run("report_clocks").requests_not_marked_pending, 3);
}

TEST(ArmModel, AnArm710TRunsTheBxThatAStrongArmLacks) {
    Bench bench;
    bench.options.device = series5mx;
    EXPECT_EQ(bench.failure_of("call_through_bx"), "it exited cleanly");
}

TEST(ArmModel, APsionShowsFourGreysAndHidesDragsUntilAskedOtherwise) {
    for (const bool asks : {false, true}) {
        Bench bench;
        bench.options.device = series5mx;
        bench.events = {Event::pen(PointerAction::drag, {1, 1}), Event::press(strike(Key::left))};
        // The program exits with the first word of the event that woke it: the pen's action or the key's
        // code.
        EXPECT_THAT(bench.failure_of(asks ? "show_a_grey_and_ask" : "show_a_grey"),
                    StartsWith(asks ? "exit-code: 6 " : "exit-code: 4103 "));
        EXPECT_THAT(std::vector(bench.screen.surface().row(0), bench.screen.surface().row(0) + 2),
                    asks ? ElementsAre(0x111, 0x999) : ElementsAre(0x000, 0xAAA));
    }
}

TEST(ArmModel, APsionSendsACharacterAsAByteOfItsCodePage) {
    // The last two have the codes of Left and of a side icon there.
    for (const auto& [character, code] :
         {std::pair{U'é', 0xE9}, {U'€', 0x80}, {U'\u1007', '?'}, {U'✐', '?'}}) {
        Bench bench;
        bench.options.device = series5mx;
        bench.events = {Event::press(strike(Key{character}))};
        EXPECT_THAT(bench.failure_of("show_a_grey"), StartsWith("exit-code: " + std::to_string(code) + " "));
    }
}

TEST(ArmModel, EveryColoursPaletteIndexShowsWhatASeries7IsMeantTo) {
    for (unsigned rgb = 0; rgb < 0x1000; ++rgb) {
        const auto colour = static_cast<Colour>(rgb);
        const auto index = static_cast<std::uint8_t>(to_pixel(colour, PixelFormat::palette));
        Pixel shown = 0;
        Bitmap{{1, 1}, display_mode::colour_256, {index}}.read({}, {&shown, 1}, PixelFormat::colour256);
        ASSERT_EQ(shown, to_pixel(colour, PixelFormat::colour256)) << rgb;
    }
}

TEST(Framework, RefusesALauncherWithoutItsOwnResourceFile) {
    epoc::SisPackage package = package_of(specimen("e32_main"));
    package.files[2].data = epoc::write_empty_rsc(epoc::Family::psion, "SPEC");
    EXPECT_THAT(Bench().failure_of(epoc::write_sis(package)), HasSubstr("this system's EIK_APP_INFO"));
    package.files[2].data.pop_back();
    EXPECT_THAT(Bench().failure_of(epoc::write_sis(package)), StartsWith("launch-failed: the resource file"));
    package.files.pop_back();
    EXPECT_THAT(Bench().failure_of(epoc::write_sis(package)),
                HasSubstr(R"(there is no C:\System\Apps\Clamshell\Clamshell.rsc)"));
}

TEST(Framework, RefusesALauncherWithAnotherUidOrWithSlotsExchanged) {
    for (const sim::DeviceProfile& device : {sim::device_profiles[1], series7}) {
        const System system = system_of(device);
        const auto failure_after = [&](auto change) {
            epoc::SisPackage package = package_of(specimen("e32_main", system), "Clamshell-launcher", system);
            epoc::E32Image app = epoc::read_e32(package.files[0].data);
            change(app);
            package.files[0].data = epoc::write_e32(app);
            Bench bench;
            bench.options.device = device;
            return bench.failure_of(epoc::write_sis(package));
        };
        EXPECT_EQ(failure_after([](auto& /*app*/) {}), "it exited cleanly");
        EXPECT_THAT(failure_after([](auto& app) { ++app.uids.uid3; }), HasSubstr("AppDllUid"));
        EXPECT_THAT(failure_after([](auto& app) {
                        std::vector<std::uint32_t>& apparc = app.imports[0].ordinals;
                        std::swap(apparc[0], apparc[1]);
                        epoc::set_word_at(app.code, app.text_size, apparc[0]);
                        epoc::set_word_at(app.code, app.text_size + 4, apparc[1]);
                    }),
                    StartsWith("bad-vtable: slot 6 of the vtable at +0"));
    }
}

}  // namespace
}  // namespace clamshell::eka1::test
