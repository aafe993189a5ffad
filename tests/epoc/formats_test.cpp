#include <gmock/gmock.h>

#include <random>

#include "epoc/formats/elf.hpp"
#include "tests/epoc/refusal.hpp"
#include "tests/epoc/samples.hpp"
#include "tests/support/host/process.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::epoc {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Bytes part_of(const Bytes& file, std::size_t offset, std::size_t size) {
    const ByteView part = ByteReader(file, "the file", offset).take(size);
    return {part.begin(), part.end()};
}

Bytes sealed(Bytes file) {
    seal_sis(file);
    return file;
}

template <class Reader>
void expect_every_truncation_refused(Reader read, const Bytes& file, std::size_t unread_tail = 0) {
    for (std::size_t size = 0; size < file.size() - unread_tail; ++size) {
        ASSERT_NE(refusal(read, part_of(file, 0, size)), "accepted") << size << " bytes";
    }
}

TEST(Uids, CrcIsXmodem) {
    EXPECT_EQ(crc16({ByteWriter().append("1234").bytes(), ByteWriter().append("56789").bytes()}), 0x31C3);
}

TEST(Uids, ChecksumsAreThoseOfRealFiles) {
    const std::vector<std::pair<Uids, std::uint32_t>> known{
        {{0x1000007A, 0, 0}, 0x045AC39E},
        {{0x10000079, 0x1000008D, 0x100039E4}, 0xEA0535B6},
        {{0x10000079, 0x100039CE, 0x101F7BF1}, 0x5E35DFAE},
        {{0x1000007A, 0x100039CE, 0x1000C37E}, 0xC991F936},
        {{0x0000007B, 0x10003A12, 0x10000419}, 0xD9D4C91A},
        {{0x101F7058, 0x10003A12, 0x10000419}, 0x98125351},
        {{0x10000037, 0x10003A38, 0x101F7058}, 0x19132A2F},
        {{0x10000079, 0x100039CE, 0x101F7058}, 0x82CF7848},
        {{0x10000037, 0x10000042, 0}, 0x47396439},
    };
    for (const auto& [uids, checksum] : known) {
        EXPECT_EQ(uids.checksum(), checksum) << hex(uids.uid3);
    }
}

TEST(Files, AreRefusedAboveTheirLimitOrWhenUnreadable) {
    const test::ScratchFolder folder;
    write_file(folder / "ten", Bytes(10, 7));
    EXPECT_EQ(read_file(folder / "ten", 10), Bytes(10, 7));
    EXPECT_THAT(refusal(read_file, folder / "ten", 9), HasSubstr("ten is larger than the limit of 9 bytes"));
    EXPECT_THAT(refusal(read_file, "/dev/zero", max_sis_size), HasSubstr("limit of 4 MiB"));
    EXPECT_THAT(refusal(read_file, folder / "none", 10), HasSubstr("none: No such file"));
    EXPECT_THAT(refusal(read_file, folder.path(), 10), HasSubstr("Is a directory"));
    EXPECT_THAT(refusal(write_file, folder / "none/file", Bytes(1)), HasSubstr("cannot write"));
}

TEST(Readers, RefuseOversizedAndForeignFiles) {
    EXPECT_THAT(refusal(read_elf, Bytes(max_elf_size + 1)), HasSubstr("limit of 256 MiB"));
    EXPECT_THAT(refusal(read_e32, Bytes(max_e32_size + 1)), HasSubstr("limit of 4 MiB"));
    EXPECT_THAT(refusal(read_sis, Bytes(max_sis_size + 1)), HasSubstr("limit of 4 MiB"));
    EXPECT_THAT(refusal(read_aif, Bytes(max_aif_size + 1)), HasSubstr("limit of 1 MiB"));

    const Bytes foreign(200, 'x');
    EXPECT_THAT(refusal(read_elf, foreign), HasSubstr("not an ELF file"));
    EXPECT_THAT(refusal(read_e32, foreign), HasSubstr("not an E32 image"));
    EXPECT_THAT(refusal(read_sis, foreign), HasSubstr("not a SIS package"));
    EXPECT_THAT(refusal(read_aif, foreign), HasSubstr("not an AIF"));
    EXPECT_THAT(refusal(read_sis, with_word(foreign, 0, 0x10201A7A)), HasSubstr("Symbian OS 9"));
}

TEST(Readers, RefuseEveryTruncation) {
    expect_every_truncation_refused(read_e32, write_e32(sample::image()));
    expect_every_truncation_refused(read_sis, write_sis(sample::package()));
    constexpr std::size_t capabilities = 16;
    expect_every_truncation_refused(read_aif, write_aif(sample::aif()), capabilities);
}

TEST(E32, SurvivesARoundTrip) {
    const E32Image image = sample::image(0x2100);
    EXPECT_EQ(read_e32(write_e32(image)), image);
    EXPECT_THAT(image.exports(), ElementsAre(8));
}

TEST(E32, HeaderHasEachFieldWhereTheLoaderLooks) {
    const Bytes file = write_e32(sample::image());
    const std::vector<std::pair<std::size_t, std::uint32_t>> fields{
        {0x10, 0x434F5045}, {0x14, 0x2000},     {0x18, 15 * 0xE1E1E1E1 + 8},
        {0x1C, 0x0C0A0806}, {0x2C, 3},          {0x30, 64},
        {0x34, 8},          {0x38, 0x1000},     {0x3C, 0x100000},
        {0x40, 0x2000},     {0x44, 12},         {0x48, 4},
        {0x4C, 0x10000000}, {0x50, 0x10000040}, {0x54, 2},
        {0x58, 0x7C + 60},  {0x5C, 1},          {0x60, 16},
        {0x64, 0x7C},       {0x68, 0x7C + 64},  {0x6C, 0x7C + 72},
        {0x78, 350},
    };
    for (const auto& [offset, value] : fields) {
        EXPECT_EQ(word_at(file, offset), value) << "at " << hex(static_cast<std::uint32_t>(offset));
    }
}

TEST(E32, ImportsAndRelocationsAreLaidOutForTheLoader) {
    const Bytes file = write_e32(sample::image(0x1100));
    ByteWriter imports;
    imports.u32(72).u32(32).u32(2).u32(45).u32(476).u32(52).u32(1).u32(109);
    imports.append("EUSER[100039e5].DLL").u8(0).append("WS32[10003b21].DLL").u8(0).u8(0);
    EXPECT_EQ(part_of(file, word_at(file, 0x6C), imports.size()), imports.bytes());

    ByteWriter relocations;
    relocations.u32(24).u32(3).u32(0).u32(12).u16(0x3000).u16(0x300C).u32(0x1000).u32(12).u16(0x30F8).u16(0);
    EXPECT_EQ(part_of(file, word_at(file, 0x70), relocations.size()), relocations.bytes());
}

TEST(E32, ReaderNamesEachKindOfDamage) {
    const Bytes file = write_e32(sample::image());
    const std::size_t relocations = word_at(file, 0x70);
    const std::vector<std::tuple<std::size_t, std::uint32_t, const char*>> edits{
        {0x08, 0, "checksum of its UIDs"},
        {0x14, 0x1000, "not for the ARM"},
        {0x7C, 0, "code section is damaged"},
        {0x7C + 64, 0, "data section is damaged"},
        {0x2C, 0x01000003, "compressed or for a later system"},
        {0x30, 0xFFFFFFFF, "code section is cut short"},
        {0x38, 0xFFFFFFFF, "heap is larger"},
        {0x40, 0xFFFFFFFF, "stack is larger"},
        {0x44, 0xFFFFFFFF, "bss is larger"},
        {0x48, 16, "entry point"},
        {0x54, 0xFFFFFFFF, "too many DLLs"},
        {0x58, 0x7C, "export directory"},
        {0x5C, 0xFFFFFFFF, "do not fit"},
        {0x60, 18, "whole number of words"},
        {relocations + 4, 2, "miscounts"},
        {relocations + 8, 0x1000, "outside its section"},
        {relocations + 12, 4, "cut short"},
        {relocations + 16, 0x300C1000, "unknown type"},
        {relocations + 16, 0x300C3002, "not word-aligned"},
        {relocations + 16, 0x300C300C, "repeat"},
    };
    for (const auto& [offset, value, reason] : edits) {
        EXPECT_THAT(refusal(read_e32, with_word(file, offset, value)), HasSubstr(reason));
    }
}

TEST(Sis, SmallestPackageHasTheKnownChecksums) {
    const SisPackage package{
        0x01000001, "A", {1, 0, 0}, {}, {{SisFileType::copy, "a", R"(!:\a)", {'h', 'i'}}}};
    const Bytes stored{0x78, 0x01, 0x01, 0x02, 0x00, 0xFD, 0xFF, 'h', 'i', 0x01, 0x3B, 0x00, 0xD2};
    const Bytes file = write_sis(package, [&](ByteView /*data*/) { return Bytes(stored); });
    EXPECT_EQ(read_sis(file), package);
    ASSERT_EQ(file.size(), 183U);
    EXPECT_EQ(word_at(file, 0x0C), 0x73850A84U);
    EXPECT_EQ(word_at(file, 0x10) & 0xFFFF, 0xE6A0U);
    EXPECT_EQ(part_of(file, 170, 13), stored);
    EXPECT_THAT(
        test::run({{CLAMSHELL_CMAKE, "-E", "sha256sum", "/dev/stdin"}}, std::string(file.begin(), file.end()))
            .out,
        HasSubstr("2757383b9145eaae58261bd27b1cd780aa02f110cf4109bfe2b2011e2badc604"));
}

TEST(Sis, SurvivesARoundTrip) {
    EXPECT_EQ(read_sis(write_sis(sample::package())), sample::package());
}

TEST(Sis, AFlippedBitInAnyByteIsCaught) {
    Bytes file = write_sis(sample::package());
    for (std::size_t offset = 0; offset < file.size(); ++offset) {
        const auto bit = static_cast<std::uint8_t>(1 << offset % 8);
        file[offset] ^= bit;
        ASSERT_NE(refusal(read_sis, file), "accepted") << "byte " << offset;
        file[offset] ^= bit;
    }
}

TEST(Sis, ReaderNamesWhatIsWrongBehindAGoodChecksum) {
    const Bytes file = write_sis(sample::package());
    const std::size_t first_file = word_at(file, 0x34) + 3 * 48;  // Records are in reverse.
    const std::vector<std::tuple<std::size_t, std::uint32_t, const char*>> edits{
        {0x12, 0x00040002, "one language"},
        {0x14, 0x0001FFFF, "more than 1024 files"},
        {0x24, 0, "not in Unicode"},
        {0x34, 0xFFFFFFFF, "file record is cut short"},
        {first_file, 3, "conditions"},
        {first_file + 4, 6, "unknown type"},
        {first_file + 24, 0xFFFFFFF0, "name in the SIS package is cut short"},
        {first_file + 28, 0xFFFFFFFF, "file in the SIS package is cut short"},
        {first_file + 28, 10, R"(!:\a.app does not unpack)"},
        {first_file + 36, 100000, "does not unpack to its stated size"},
        {first_file + 36, 0xFFFFFFFF, "limit of 16 MiB"},
    };
    for (const auto& [offset, value, reason] : edits) {
        EXPECT_THAT(refusal(read_sis, sealed(with_word(file, offset, value))), HasSubstr(reason));
    }
}

TEST(Sis, ABombUnpacksNoFurtherThanItsStatedSize) {
    SisPackage package;
    package.files = {{SisFileType::copy, "", "bomb", Bytes(1 << 20)}};
    const Bytes file = write_sis(package);
    for (const std::uint32_t stated : {0, 1, 1000}) {
        EXPECT_THAT(refusal(read_sis, sealed(with_word(file, word_at(file, 0x34) + 36, stated))),
                    HasSubstr("bomb does not unpack to its stated size"));
    }
}

TEST(Sis, RecordsThatShareOneStreamCountTogether) {
    SisPackage package;
    package.files.resize(17);
    package.files.back().data.resize(1 << 20);
    Bytes file = write_sis(package);
    const auto records = file.begin() + word_at(file, 0x34);
    for (int copy = 1; copy < 17; ++copy) {
        std::copy_n(records, 48, records + 48 * copy);
    }
    EXPECT_THAT(refusal(read_sis, sealed(file)), HasSubstr("limit of 16 MiB"));
}

TEST(Sis, NamesCannotCarryControlCharacters) {
    SisPackage package;
    package.name = "ab";
    const Bytes file = write_sis(package);
    EXPECT_EQ(read_sis(sealed(with_word(file, file.size() - 4, 0x0062001B))).name, "?b");
    package.name = "\x1B";
    EXPECT_THAT(refusal([&] { write_sis(package); }), HasSubstr("printable ASCII"));
}

TEST(Aif, IsLaidOutForTheDesk) {
    ByteWriter expected;
    write_checked_uids(expected, {0x10000037, 0x10003A38, 0x01000001});
    expected.u32(127);
    expected.u32(52).u32(40).u32(3).u32(2).u32(5).u32(3).u32(12).u32(1).u32(0).u32(2);
    expected.u16(0x0F00).u16(0x0FFF).u16(0x00F0).u16(0x0FFF).u16(0x100F).u16(0x1FFF);
    expected.u32(48).u32(40).u32(3).u32(2).u32(5).u32(3).u32(1).u32(0).u32(0).u32(1);
    expected.u8(0).u8(0xFA).u8(2).u8(0xFF).u8(0).u8(0xFC).u8(2).u8(0xFF);
    expected.u8(24).append("Sample");
    expected.u8(2).u32(120).u16(1).u8(2).u32(20).u16(3).u32(1).u32(0).u32(0).u32(0);
    EXPECT_EQ(write_aif(sample::aif()), expected.bytes());
}

TEST(Aif, IconsOfAnySizeSurviveARoundTrip) {
    std::mt19937 random(1);
    for (int width = 1; width <= 70; ++width) {
        Icon icon{{width, 1 + width % 40}, {}};
        std::optional<Colour> ink;
        for (int left = icon.size.width * icon.size.height; left > 0; --left) {
            if (random() % (1 + width % 7 * 50) == 0) {
                ink =
                    random() % 3 == 0 ? std::nullopt : std::optional(static_cast<Colour>(random() % 0x1000));
            }
            icon.pixels.push_back(ink);
        }
        const Aif aif{1, "Caption", {icon, icon}};
        ASSERT_EQ(read_aif(write_aif(aif)), aif) << width;
    }
}

TEST(Aif, RefusesWhatTheFormatCannotHold) {
    EXPECT_THAT(refusal(write_aif, Aif{1, std::string(64, 'x'), {}}), HasSubstr("caption is larger"));
    EXPECT_THAT(refusal(write_aif, Aif{1, "", {{{2, 2}, {Colour{}}}}}), HasSubstr("pixels missing"));
    EXPECT_THAT(refusal(write_aif, Aif{1, "", {{{1, 1}, {Colour{0x1000}}}}}), HasSubstr("12 bits"));
    EXPECT_THAT(refusal(read_aif, with_word(write_aif(sample::aif()), 28, 0x7FFFFFFF)),
                HasSubstr("above 256"));
}

}  // namespace
}  // namespace clamshell::epoc
