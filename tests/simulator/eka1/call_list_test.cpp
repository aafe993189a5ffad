#include <gmock/gmock.h>

#include <sstream>

#include "terminal/exit_status.hpp"
#include "tests/simulator/eka1/bench.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::eka1::test {
namespace {

class CallList : public testing::Test {
protected:
    CallList() { bench.elf_file = elf_file_of("specimens"); }

    /// What the command line prints below the fault's own line.
    std::vector<std::string> list_of(std::string_view program) {
        std::stringstream printed;
        const auto command = [&] {
            bench.run(program);
            return 0;
        };
        EXPECT_EQ(exit_status_of(printed, command), 1);
        std::vector<std::string> lines;
        for (std::string line; std::getline(printed, line);) {
            lines.push_back(line);
        }
        return {lines.begin() + (lines.empty() ? 0 : 1), lines.end()};
    }

    Bench bench;
};

TEST_F(CallList, GivesLinkAddressesIfTheElfFileIsOfNoUse) {
    const epoc::E32Image program = specimen("load_unaligned_word");
    const std::string address = "  at " + epoc::hex(program.code_base + program.entry_point);
    const auto expect_because = [&](const char* cause) {
        EXPECT_THAT(list_of("crash_in_assembly"),
                    testing::ElementsAre(testing::ContainsRegex(cause), address,
                                         testing::StartsWith("  after the call at 0x004")));
    };
    bench.adjust = [](epoc::E32Image& image) { image.code.at(image.text_size - 1) ^= 1; };
    expect_because("specimen.elf is from another build");
    bench.elf_file = epoc::Bytes(100, 'x');
    expect_because("specimen.elf cannot be read");
    bench.elf_file.reset();
    expect_because("there is no .*specimen.elf");
}

TEST_F(CallList, IsLeftOutWhereNoInstructionIsAtFault) {
    for (const char* program : {"exit_unhappy", "exit_with_everything_open", "leak_timer", "clobber_r9"}) {
        EXPECT_THAT(list_of(program), testing::IsEmpty()) << program;
    }
    bench.options.fail_call = parse_call_failure("User::TickCount=cut");
    EXPECT_THAT(list_of("call_the_system"), testing::IsEmpty());
}

#if CLAMSHELL_HAS_LIBDW

/// Matches a line that starts so, and names the line of crashes.cpp that ends with that comment.
testing::Matcher<std::string> call(const std::string& start, const std::string& comment) {
    const std::string file = "tests/simulator/eka1/arm/crashes.cpp";
    const std::string source = clamshell::test::read_file(CLAMSHELL_SOURCE_DIR "/" + file);
    const std::string before = source.substr(0, source.find("// " + comment + '\n'));
    return testing::AllOf(
        testing::StartsWith("  " + start),
        testing::EndsWith(file + ':' + std::to_string(std::ranges::count(before, '\n') + 1)));
}

TEST_F(CallList, NamesTheInstructionAndEachCallerAsFarAsMain) {
    EXPECT_THAT(
        list_of("crash_below_main"),
        testing::ElementsAre(call("in clamshell::specimen::store_inline(int) at ", "store"),
                             call("from clamshell::specimen::store_in_a_frame(int) at ", "inline call"),
                             call("from clamshell::program_main(clamshell::Host*)::{lambda", "in lambda"),
                             call("from clamshell::program_main(clamshell::Host*) at ", "in main")));
}

TEST_F(CallList, NamesASystemCallThoughItIsATailCall) {
    EXPECT_THAT(list_of("crash_in_system_call"),
                testing::ElementsAre(call("in clamshell::specimen::free_last(void*)", "tail call"),
                                     call("from crash_in_system_call", "before tail call")));
}

TEST_F(CallList, NamesAJumpAndTheCallerOfAssembly) {
    EXPECT_THAT(list_of("call_null_function"),
                testing::ElementsAre(call("in call_null_function", "null call")));
    EXPECT_THAT(list_of("crash_in_assembly"),
                testing::ElementsAre(testing::StartsWith("  in load_unaligned_word at "),
                                     call("from crash_in_assembly", "to assembly")));
}

TEST_F(CallList, StartsAtTheCallThatTheRuntimeNames) {
    EXPECT_THAT(list_of("fail_assertion"), testing::ElementsAre(call("in fail_assertion", "assertion")));
}

TEST_F(CallList, LeavesOutTheMiddleOfADeepRecursion) {
    bench.adjust = [](epoc::E32Image& program) { program.stack_size = 1 << 20; };
    const std::vector<std::string> lines = list_of("recurse_for_ever");
    ASSERT_EQ(lines.size(), 19);
    EXPECT_THAT(lines[1], call("from clamshell::specimen::descend(int)", "recursion"));
    EXPECT_THAT(lines[12], testing::MatchesRegex("  ... and [0-9]{5,6} more calls"));
    EXPECT_THAT(lines[18], call("from recurse_for_ever", "first call"));
}

TEST_F(CallList, LeavesOutTheSystemsWrappersOnAPsion) {
    for (const sim::DeviceProfile& device : {series5mx, series7}) {
        bench.options.device = device;
        bench.elf_file = elf_file_of("specimens", epoc::System::r5);
        EXPECT_THAT(list_of("create_16_bit_bitmap").at(0),
                    testing::ContainsRegex("in .*create_and_address.* at .*arm/psion.cpp:[0-9]+$"));
    }
}

#endif

}  // namespace
}  // namespace clamshell::eka1::test
