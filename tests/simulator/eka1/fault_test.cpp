#include "simulator/eka1/fault.hpp"

#include <gmock/gmock.h>

#include "tests/simulator/eka1/bench.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::eka1::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

struct Misuse {
    const char* program;
    std::string_view reason;
    const char* detail = "";
    void (*prepare)(Bench&) = [](Bench& /*bench*/) {};
};

void limit_steps(Bench& bench) {
    bench.options.longest_step = 100'000;
}

void close_console_program(Bench& bench) {
    limit_steps(bench);
    bench.adjust = make_console_program;
    bench.events = {Event::system(SystemCommand::close)};
}

void flood_with_keys(Bench& bench) {
    bench.events.assign(100, Event::press(strike(Key::space)));
}

void press_icon_again(Bench& bench) {
    bench.options.return_by_icon = true;
    bench.events = {{.code = EventCode::focus_gained}};
}

template <const sim::DeviceProfile& device>
void on(Bench& bench) {
    bench.options.device = device;
}

const std::vector<Misuse> misuses{
    {"null_pointer", "bad-pointer", "read of 4 bytes at 0x00000000"},
    {"write_to_code", "bad-pointer", "write of 4 bytes"},
    {"overrun_heap_cell", "bad-pointer", "past the end of a heap cell of 8 bytes"},
    {"overrun_odd_cell", "bad-pointer", "past the end of a heap cell of 5 bytes"},
    {"underrun_heap_cell", "bad-pointer", "before the start of a heap cell of 100000 bytes"},
    {"overrun_bitmap", "bad-pointer", "write of 2 bytes"},
    {"use_after_free", "bad-pointer", "in a freed heap cell of 8 bytes"},
    {"use_long_after_free", "bad-pointer", "in a freed heap cell"},
    {"use_after_resize", "bad-pointer", "in a freed heap cell"},
    {"bad_pointer_to_system", "bad-pointer", "TTime::HomeTime"},
    {"jump_to_stack", "bad-pointer", "jump to"},
    {"trust_scratch_register", "bad-pointer", "read of 4 bytes"},
    {"load_unaligned_word", "unaligned-access", "read of 4 bytes"},
    {"load_unaligned_constant", "unaligned-access", "read of 4 bytes"},
    {"store_unaligned_halfword", "unaligned-access", "write of 2 bytes"},
    {"unaligned_object", "unaligned-access", "TTime::HomeTime"},
    {"recurse", "stack-overflow"},
    {"overflow_by_one_frame", "stack-overflow", "STACK"},
    {"call_from_beyond_the_stack", "stack-overflow", "User::TickCount"},
    {"recurse", "stack-overflow", "1048572 bytes",
     [](Bench& bench) { bench.adjust = [](epoc::E32Image& program) { program.stack_size = 1 << 20; }; }},
    {"no_stack_for_system", "stack-overflow", "User::TickCount"},
    {"count_leading_zeros", "illegal-instruction", "ARMv4T"},
    {"call_kernel_directly", "illegal-instruction", "software interrupt"},
    {"return_without_bx", "no-interworking"},
    {"clobber_r9", "clobbered-register", "r9"},
    {"unbalance_stack", "clobbered-register", "sp"},
    {"spin", "endless-loop", "", limit_steps},
    {"call_for_ever", "endless-loop", "User::TickCount"},
    {"spin", "not-responding", "told to close", close_console_program},
    {"call_for_ever", "not-responding", "told to close", close_console_program},
    {"use_closed_timer", "bad-handle", "RTimer::After"},
    {"close_copy_of_handle", "bad-handle", "RHandleBase::Close"},
    {"file_outlives_session", "bad-handle", "RFs has been closed"},
    {"window_outlives_session", "bad-handle", "not connected"},
    {"overlong_descriptor", "bad-descriptor", "maximum"},
    {"read_into_constant", "bad-descriptor", "not modifiable"},
    {"free_twice", "bad-free", "freed already"},
    {"free_middle_of_cell", "bad-free", "it lies in a heap cell of 8 bytes"},
    {"resize_variable", "bad-free", "is not a heap cell"},
    {"delete_own_object", "bad-free", "~CWsScreenDevice"},
    {"dirty_object", "bad-object", "24 zeroed bytes"},
    {"skip_constructor", "bad-object", "never constructed"},
    {"forget_destructor_flag", "bad-object", "2 or 3"},
    {"skip_cleanup_stack", "no-cleanup-stack", "E32USER-CBase 69"},
    {"wait_backwards", "negative-interval", "USER 87"},
    {"start_timer_twice", "request-pending", "timer is running"},
    {"share_status", "request-pending", "TRequestStatus"},
    {"cancel_without_wait", "stray-signal", "never waited for"},
    {"wait_twice", "stray-signal", "earlier wait"},
    {"wait_for_nothing", "deadlock"},
    {"leak_timer", "left-open", "RTimer"},
    {"leak_object", "left-open", "CBase::operator new"},
    {"exit_with_everything_open", "left-open",
     "CTrapCleanup, RWsSession, CWsScreenDevice, CWindowGc, RWindowGroup, RWindow, CFbsBitmap"},
    {"leave_request", "left-open", "not been cancelled"},
    {"move_session", "session-moved"},
    {"listen_twice", "already-listening", "WSERV 8"},
    {"listen_for_redraw_twice", "already-listening", "RedrawReady"},
    {"fetch_no_event", "nothing-signalled", "WSERV 39"},
    {"fetch_no_redraw", "nothing-signalled", "GetRedraw"},
    {"use_handle_zero", "null-client-handle", "WSERV 4"},
    {"use_handle_twice", "duplicate-client-handle", "WSERV 60"},
    {"blit_empty_bitmap", "bad-bitmap", "not been created"},
    {"destroy_queued_bitmap", "bad-bitmap", "yet to be flushed"},
    {"blit_without_window", "gc-inactive", "WSERV 9"},
    {"activate_gc_twice", "gc-already-active", "WSERV 10"},
    {"activate_window_twice", "window-already-active", "WSERV 11"},
    {"fetch_redraws_only", "redraw-unanswered", "for ever"},
    {"sleep_undrawn", "redraw-unanswered", "not drawn"},
    {"end_no_redraw", "redraw-unpaired", "EndRedraw"},
    {"sleep_in_redraw", "redraw-unpaired", "sleeps"},
    {"sleep_unflushed", "drawing-unflushed", "sleeps"},
    {"paint_unflushed", "drawing-unflushed", "DataAddress"},
    {"misname_group", "bad-task-name"},
    {"ignore_shutdown", "events-ignored", "shut down"},
    {"never_read_events", "events-ignored", "queue is full", flood_with_keys},
    {"ignore_first_copy", "second-copy", "it stayed", press_icon_again},
    {"forget_to_raise", "second-copy", "without raising", press_icon_again},
    {"flush_locked", "heap-locked", "RWsSession::Flush"},
    {"wait_locked", "heap-locked", "WaitForAnyRequest"},
    {"exit_locked", "heap-locked", "User::Exit"},
    {"paint_unlocked", "heap-not-locked", "DataAddress"},
    {"unlock_twice", "heap-not-locked", "UnlockHeap"},
    {"keep_bitmap_address", "stale-bitmap-address"},
    {"overwrite_save", "save-at-risk", "in place"},
    {"delete_save", "save-at-risk", "deleted"},
    {"save_unflushed", "save-at-risk", "not been flushed"},
    {"set_aside_twice", "save-at-risk", "set aside"},
    {"open_two_sessions", "not-modelled"},
    {"e32_main", "launch-failed", "gave up", [](Bench& bench) { bench.launcher = "idle_launcher"; }},
    {"raise_by_uid", "launch-failed", "its launcher's window group"},
    {"fail_assertion", "assertion", "line 77"},
    {"divide_by_zero", "divide-by-zero", "by zero"},
    {"fail_to_allocate", "out-of-heap",
     "no room for 5000 bytes, and 0 are in use; HEAP in clamshell_add_program sets its size, which is now "
     "1M"},
    {"call_abort", "abort", "called abort"},
    {"panic_like_the_runtime", "panic", "Heap of cards 3"},
    {"trust_full_heap", "bad-pointer", "shortly before, the heap had no room for 2097152 bytes"},
    {"give_up", "panic", "Specimen 42"},
    {"pass_limit", "limit", "6 menu panes"},
    {"exit_unhappy", "exit-code", "-7"},
    {"call_through_bx", "illegal-instruction", "StrongARM", on<series7>},
    {"address_a_large_bitmap", "heap-not-locked", "DataAddress", on<series7>},
    {"create_16_bit_bitmap", "not-modelled", "display mode 7", on<series5mx>},
    {"give_series80s_room", "bad-pointer", "RFs::Connect", on<series5mx>},
    {"call_the_system", "power-cut", "User::TickCount",
     [](Bench& bench) { bench.options.fail_call = parse_call_failure("User::TickCount=cut"); }},
};

TEST(ArmModel, NamesEachMisuse) {
    for (const Misuse& misuse : misuses) {
        Bench bench;
        misuse.prepare(bench);
        EXPECT_THAT(bench.failure_of(misuse.program),
                    AllOf(StartsWith(std::string(misuse.reason) + ": "), HasSubstr(misuse.detail)))
            << misuse.program;
    }
}

TEST(ArmModel, RefusesAnUnknownImportEvenIfItIsNeverCalled) {
    epoc::E32Image program = specimen("e32_main");
    program.imports.front().ordinals.front() = 9999;
    epoc::set_word_at(program.code, program.text_size, 9999);
    EXPECT_EQ(Bench().failure_of(epoc::write_sis(package_of(program))),
              "unknown-import: the model has no ordinal 9999 of EFSRV[100039e4].DLL");
}

TEST(ArmModel, EveryReasonHasAFaultyProgramAndAnEntryInTheManual) {
    const std::string manual = clamshell::test::read_file(CLAMSHELL_SOURCE_DIR "/docs/arm-model.md");
    for (const std::string_view reason : reason_names) {
        const std::string name(reason);
        EXPECT_TRUE(reason == "unknown-import" || reason == "bad-vtable" ||
                    std::any_of(misuses.begin(), misuses.end(),
                                [&](const Misuse& misuse) { return misuse.reason == reason; }))
            << name;
        EXPECT_NE(manual.find('`' + name + '`'), std::string::npos) << name;
    }
}

TEST(ArmModel, PlacesAFaultByItsLinkAddress) {
    const epoc::E32Image program = specimen("load_unaligned_word");
    EXPECT_THAT(
        Bench().failure_of("load_unaligned_word"),
        testing::EndsWith("[Clamshell.exe near " + epoc::hex(program.code_base + program.entry_point) + "]"));
}

}  // namespace
}  // namespace clamshell::eka1::test
