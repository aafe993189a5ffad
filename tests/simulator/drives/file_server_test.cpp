#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <cstring>

#include "epoc/packer/convert.hpp"
#include "platform/code_page.hpp"
#include "simulator/eka1/drives.hpp"
#include "tests/simulator/drives/call.hpp"
#include "tests/simulator/eka1/bench.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::relay {
namespace {

namespace fs = std::filesystem;
using enum Verb;
using test::read_file;
using test::write_file;
using testing::StartsWith;

constexpr int shared = 2;
constexpr int shared_writing = 0x202;
constexpr int writing = 0x200;
constexpr int everything = 0x16;

/// A call, and the status and answer that it should get. A name has / in the place of each backslash, and ^
/// in the place of each /.
struct Line {
    Verb verb;
    std::string first;
    std::string wanted = "0";
    int number = shared_writing;
    std::string second{};
    int file = 0;
    int whence = 0;
};

Line moving(Verb verb, const std::string& from, const std::string& to, const std::string& wanted = "0") {
    return {verb, from, wanted, 0, to};
}

Line seeking(int whence, int offset, const std::string& wanted) {
    return {.verb = seek, .first = "", .wanted = wanted, .number = offset, .whence = whence};
}

Line on_second(Line line) {
    line.file = 1;
    return line;
}

class Relay : public testing::TestWithParam<std::tuple<epoc::System, bool>> {
protected:
    Relay() {
        bench.options.device = is_psion() ? eka1::test::series5mx : bench.options.device;
        bench.options.files = &files;
        fs::create_directory(drive);
        if (std::get<bool>(GetParam())) {
            bench.options.drives = {{'C', drive}};
        }
    }

    static bool is_psion() { return std::get<epoc::System>(GetParam()) == epoc::System::r5; }

    void expect(const std::vector<Line>& lines) {
        std::vector<Call> calls;
        calls.reserve(lines.size());
        for (const Line& line : lines) {
            calls.push_back({line.verb, line.file, line.number, line.whence,
                             text_of(line.first, line.verb != write), text_of(line.second, true)});
        }
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(calls.data());
        files["y:\\calls"].assign(bytes, bytes + calls.size() * sizeof(Call));
        bench.run(package());
        std::memcpy(calls.data(), files["y:\\calls"].data(), calls.size() * sizeof(Call));
        for (std::size_t index = 0; index < lines.size(); ++index) {
            EXPECT_EQ(outcome_of(calls[index]), lines[index].wanted)
                << "call " << index << ", " << lines[index].first;
        }
        latest = calls.back();
    }

    void expect_fault(const std::vector<Line>& lines, const std::string& start) {
        EXPECT_THAT([&] { expect(lines); }, testing::ThrowsMessage<std::runtime_error>(StartsWith(start)));
    }

    test::ScratchFolder scratch;
    fs::path drive = scratch / "drive";
    eka1::Files files;
    eka1::test::Bench bench;
    Call latest;

private:
    static epoc::Bytes package() {
        const epoc::System system = std::get<epoc::System>(GetParam());
        const epoc::Elf elf = epoc::read_elf(
            epoc::read_file(is_psion() ? CLAMSHELL_PSION_DIR "/relay.elf" : CLAMSHELL_ARM_DIR "/relay.elf",
                            epoc::max_elf_size));
        return epoc::write_sis(
            eka1::test::package_of(epoc::convert_to_exe(elf), "Clamshell-launcher", system));
    }

    static Text text_of(std::string_view source, bool is_name) {
        Text text;
        for (; !source.empty(); ++text.length) {
            char32_t character = utf8::take(source).value_or(0);
            character = character == '/' ? '\\' : character == '^' ? '/' : character;
            if (is_psion() || !is_name) {
                text.bytes.at(text.length) = code_page::byte_of(character).value_or(0);
            } else {
                std::memcpy(&text.bytes.at(2 * text.length), &character, 2);
            }
        }
        return text;
    }

    /// Each is a name, with / for a folder, or else with a file's size and ! if it is read-only.
    static std::string entries_in(epoc::ByteView bytes) {
        std::string text;
        for (epoc::ByteReader reader(bytes, "the entries"); !reader.at_end();) {
            std::array<std::uint32_t, 8> head{};
            std::ranges::generate(head, [&] { return reader.u32(); });
            std::u16string name(head[7], 0);
            std::ranges::generate(name, [&] {
                return static_cast<char16_t>(is_psion() ? code_page::character_of(reader.u8())
                                                        : reader.u16());
            });
            text += " " + sim::to_utf8(name) + (head[0] == 0x10 ? "/" : ":" + std::to_string(head[1])) +
                    (head[0] == 1 ? "!" : "");
        }
        return text;
    }

    static std::string outcome_of(const Call& call) {
        const epoc::ByteView answer(call.answer.bytes.data(), call.answer.length);
        const std::string status = std::to_string(call.status);
        if (call.verb == seek || call.verb == size) {
            return status + " " + std::to_string(call.number);
        }
        return status +
               (call.verb == read ? " " + std::string(answer.begin(), answer.end()) : entries_in(answer));
    }
};

using AnyDrive = Relay;
class HostDrive : public Relay {};
class MemoryDrive : public Relay {};

const auto systems = testing::Values(epoc::System::series80, epoc::System::r5);
INSTANTIATE_TEST_SUITE_P(FileServer, AnyDrive, testing::Combine(systems, testing::Bool()));
INSTANTIATE_TEST_SUITE_P(FileServer, HostDrive, testing::Combine(systems, testing::Values(true)));
INSTANTIATE_TEST_SUITE_P(FileServer, MemoryDrive, testing::Combine(systems, testing::Values(false)));

TEST_P(AnyDrive, SeeksNoFurtherThanAFilesEnds) {
    expect({{create, "C:/a"},
            {write, "abcdef"},
            {size, "", "0 6"},
            seeking(2, -2, "0 4"),
            {read, "", "0 ef", 9},
            {read, "", "0 ", 9},
            seeking(2, -99, "0 0"),
            seeking(3, 5, "0 6"),
            seeking(3, -5, "0 1"),
            {write, "X"},
            seeking(1, 99, "0 99"),
            {write, "g"},
            seeking(1, -1, "-6 -1"),
            seeking(0, 0, "-6 0"),
            seeking(1, 0, "0 0"),
            {read, "", "0 aXcdefg", 99},
            {flush, ""},
            {close, ""},
            {create, "C:/A", "-11"},
            {replace_file, "C:/A"},
            {size, "", "0 0"}});
}

TEST_P(AnyDrive, SharesAFileOnlyAmongThoseWhoAgreeTo) {
    expect({{create, "C:/Documents/a"},
            on_second({open, "c:/documents/A", "-14", 0}),
            on_second({open, "C:/Documents/a", "-14", 1}),
            on_second({replace_file, "C:/Documents/a", "-14"}),
            on_second({open, "C:/Documents/a", "0", shared}),
            {write, "both"},
            on_second({read, "", "0 both", 9}),
            on_second({write, "no", "-21"}),
            {close, ""},
            {remove, "C:/Documents/a", "-14"},
            moving(rename, "C:/Documents/a", "C:/b", "-14"),
            moving(replace, "C:/Documents/a", "C:/b", "-14"),
            moving(rename, "C:/Documents", "C:/b", "-14"),
            on_second({close, ""}),
            {open, "C:/Documents/a", "-6", 0x201},
            {open, "C:/Documents/a", "0", writing},
            on_second({open, "C:/Documents/a", "-14", shared}),
            {close, ""},
            {remove, "C:/Documents/a"},
            {remove, "C:/Documents/a", "-1"}});
}

TEST_P(AnyDrive, KeepsANamesSpellingAndMatchesItInAnyCase) {
    expect({{make_folder, "C:/Été/"},
            {create, "c:/éTÉ/Œuvre €.txt"},
            {write, "abc"},
            {close, ""},
            {entry, "C:/ÉTÉ/œUVRE €.TXT", "0 Œuvre €.txt:3"},
            {list, "C:/", "0 Documents/ System/ Été/", everything},
            moving(rename, "C:/été/œuvre €.txt", "C:/été/ŒUVRE €.txt"),
            moving(rename, "C:/été", "C:/Hiver"),
            {list, "C:/hiver/", "0 ŒUVRE €.txt:3", everything},
            {entry, "C:/été", "-1"}});
}

TEST_P(AnyDrive, RenamesOnOneDriveAndReplacesOnlyWhenAsked) {
    expect({{create, "C:/a"},
            {write, "a"},
            {close, ""},
            {create, "C:/b"},
            {close, ""},
            moving(rename, "C:/a", "C:/B", "-11"),
            moving(rename, "C:/a", "Y:/a", "-6"),
            moving(replace, "C:/a", "Y:/a", "-6"),
            moving(rename, "C:/a", "E:/a", "-18"),
            moving(rename, "C:/a", "C:/no/a", "-12"),
            moving(rename, "C:/no", "C:/c", "-1"),
            moving(replace, "C:/a", "C:/Documents", "-21"),
            moving(rename, "C:/Documents", "C:/Documents/in", "-14"),
            moving(replace, "C:/a", "C:/B"),
            {list, "C:/", "0 B:1", 0}});
}

TEST_P(AnyDrive, TakesAFoldersPathOnlyAsFarAsItsLastBackslash) {
    expect({{make_folder, "C:/a", "-11"},
            {make_folder, "C:/a/b/", "-12"},
            {make_folders, "C:/a/b/c"},
            {make_folder, "C:/A/", "-11"},
            {list, "C:/a", "0 a/", everything},
            {list, "C:/a/", "0 b/", everything},
            {list, "C:/a/b/", "0", everything},
            {list, "C:/no/", "-12", everything},
            {remove_folder, "C:/a/b", "-14"},
            {create, "C:/a/b/f"},
            {close, ""},
            {remove_folder, "C:/a/b/", "-14"},
            {remove, "C:/a/b", "-21"},
            {open, "C:/a/b", "-21"},
            {remove, "C:/a/b/f"},
            {remove_folder, "C:/a/b/"},
            {remove_folder, "C:/a/b/", "-1"},
            {remove_folder, "C:/", "-14"}});
}

TEST_P(AnyDrive, RefusesBadNamesAndAbsentDrives) {
    expect({{entry, "C:/", "-28"},
            {entry, "E:/", "-18"},
            {entry, "E:/a", "-18"},
            {list, "E:/", "-18"},
            {make_folders, "E:/a/", "-18"},
            {create, "C:/../a", "-28"},
            {create, "C:/..^a", "-28"},
            {make_folders, "C:/../a/", "-28"},
            {create, "C:/a?", "-28"},
            {create, "C:/  ", "-28"},
            {create, "a", "-28"},
            {create, "C:/a/", "-28"},
            {create, "C://a", "-28"},
            {create, "C:/" + std::string(254, 'a'), "-28"},
            {create, "C:/" + std::string(253, 'a')}});
}

TEST_P(AnyDrive, ShowsThePackageAndTheSaveWithoutWritingThemToTheHost) {
    const std::string own = "C:/System/Apps/Clamshell/";
    expect({{entry, "C:/Documents", "0 Documents/"},
            {list, "C:/system/apps/", "0 Clamshell/", everything},
            {entry, own + "clamshell.sav", "-1"},
            {replace_file, own + "Clamshell.tmp", "0", writing},
            {write, "saved"},
            {flush, ""},
            {close, ""},
            moving(replace, own + "Clamshell.tmp", own + "Clamshell.sav"),
            {entry, own + "clamshell.sav", "0 Clamshell.sav:5"},
            {list, own + "clamshell.sav", "0 Clamshell.sav:5"},
            {remove_folder, own, "-14"},
            {open, own + "CLAMSHELL.EXE", "0", shared}});
    EXPECT_TRUE(fs::is_empty(drive));
    expect_fault({moving(rename, "C:/System", "C:/Old")}, "save-at-risk");
}

TEST_P(AnyDrive, PassesOnWhatIsWrittenToTheLog) {
    std::string log;
    bench.options.on_log = [&](const std::string& text) { log += text; };
    expect({{replace_file, "C:/System/Apps/Clamshell/Clamshell.log"},
            {write, "one "},
            {write, "two"},
            on_second({replace_file, "C:/Clamshell.log"}),
            on_second({write, "three"}),
            {size, "", "0 7"}});
    EXPECT_EQ(log, "one two");
}

TEST_P(MemoryDrive, KeepsAListOnTheHeapWithItsEntriesCutShort) {
    expect_fault({{copy_listed, "C:/", "0", everything}}, "bad-pointer");
    expect_fault({{keep_list, "C:/", "0", everything}}, "left-open: CDir");
}

TEST_P(MemoryDrive, FillsUp) {
    expect({{create, "C:/a"},
            {fill, "", "-26", 65536},
            {fill, "", "-26", 1000},
            {fill, "", "-26", 1},
            {close, ""},
            {create, "C:/b"},
            {write, "b", "-26"},
            {remove, "C:/a"},
            {write, "b"},
            {fill, "", "-26", 1000}});
    EXPECT_LT(eka1::Drives::memory_size - files.at("c:\\b").size(), 65536U);
}

TEST_P(MemoryDrive, FailsEveryCallFromTheNthOn) {
    bench.options.fail_call = eka1::parse_call_failure("RFs::MkDir@2+");
    expect({{make_folder, "C:/a/"}, {make_folder, "C:/b/", "-26"}, {make_folder, "C:/c/", "-26"}});
    EXPECT_THROW(eka1::parse_call_failure("RFs::MkDir@+"), std::runtime_error);
}

TEST_P(HostDrive, IsTheHostsFolder) {
    fs::create_directory(drive / "documents");
    for (const char* name : {"Old", "Ωmega", "what?", "back\\slash", "\xFF"}) {
        write_file(drive / "documents" / name, "old");
    }
    fs::permissions(drive / "documents/Old", fs::perms::owner_read);
    const std::array<timespec, 2> times{{{}, {.tv_sec = 86'400, .tv_nsec = 0}}};
    utimensat(AT_FDCWD, (drive / "documents/Old").c_str(), times.data(), 0);
    expect({{list, "C:/Documents/", is_psion() ? "0 Old:3!" : "0 Old:3! Ωmega:3"},
            {replace_file, "C:/Documents/old", "-21"},
            {remove, "C:/Documents/old", "-21"},
            {create, "C:/System/Apps/Clamshell/Clamshell.tmp"},
            {write, "new"},
            {entry, "C:/Documents/old", "0 Old:3!"}});
    EXPECT_EQ(read_file(drive / "System/Apps/Clamshell/Clamshell.tmp"), "new");
    std::uint64_t time = 0;
    std::memcpy(&time, &latest.answer.bytes[8], sizeof time);
    EXPECT_EQ(time, std::uint64_t{719'541} * 86'400'000'000);
}

TEST_P(HostDrive, ThatIsMissingIsMadeOnlyForTheProgramsOwnFile) {
    bench.options.drives = {{'C', scratch / "state/drive-c"}};
    bench.options.install_drive = 'D';
    expect({{make_folders, "C:/System/Apps/Clamshell/"}, {open, "C:/Documents/a", "-1"}});
    EXPECT_FALSE(fs::exists(scratch / "state"));
    expect({{create, "C:/documents/a"}});
    EXPECT_TRUE(fs::exists(scratch / "state/drive-c/Documents/a"));
}

TEST_P(HostDrive, FollowsOnlyLinksThatStayInside) {
    fs::create_directory(scratch / "drive2");
    write_file(scratch / "drive2/kept", "kept");
    write_file(drive / "a", "a");
    fs::create_symlink("a", drive / "inner");
    fs::create_symlink("../drive2", drive / "folder");
    fs::create_symlink("../drive2/kept", drive / "file");
    fs::create_symlink("../drive2/new", drive / "dangling");
    mkfifo((drive / "pipe").c_str(), 0600);
    expect({{open, "C:/file", "-21"},
            {replace_file, "C:/FILE", "-21"},
            {replace_file, "C:/dangling", "-21"},
            {create, "C:/folder/new", "-21"},
            {make_folders, "C:/folder/new/", "-21"},
            {remove, "C:/folder/kept", "-21"},
            {list, "C:/folder/", "-21"},
            {entry, "C:/file", "-21"},
            {open, "C:/pipe", "-21"},
            moving(replace, "C:/a", "C:/folder/kept", "-21"),
            moving(rename, "C:/a", "C:/dangling", "-21"),
            moving(rename, "C:/folder/kept", "C:/b", "-21"),
            {list, "C:/", "0 a:1 inner:1", 0},
            {open, "C:/inner"},
            {read, "", "0 a", 9}});
    EXPECT_EQ(read_file(scratch / "drive2/kept"), "kept");
    EXPECT_FALSE(fs::exists(scratch / "drive2/new"));
}

TEST(HostErrors, BecomeTheSystems) {
    eka1::OpenFile full;
    ASSERT_EQ(full.open("/dev/full", O_WRONLY), eka1::error::none);
    EXPECT_EQ(full.write(0, epoc::Bytes(1)), eka1::error::disk_full);
    EXPECT_EQ(eka1::error_of(EROFS), eka1::error::access_denied);
}

}  // namespace
}  // namespace clamshell::relay
