#include "epoc/packer/package.hpp"

#include <gmock/gmock.h>

#include <map>

#include "epoc/formats/rsc.hpp"
#include "epoc/packer/convert.hpp"
#include "simulator/screen/frame_buffer.hpp"
#include "simulator/screen/image.hpp"
#include "tests/epoc/refusal.hpp"
#include "tests/support/host/process.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::epoc {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

const std::string icons = CLAMSHELL_SOURCE_DIR "/assets/icons.txt";

std::string elf_path(const std::string& name) {
    return CLAMSHELL_ARM_DIR "/" + name + ".elf";
}

std::string package_path(const std::string& model) {
    return CLAMSHELL_PACKAGE_DIR "/clamshell-" + model + ".sis";
}

Elf program(const std::string& name) {
    return read_elf(read_file(elf_path(name), max_elf_size));
}

SisPackage package(const std::string& model) {
    return read_sis(read_file(package_path(model), max_sis_size));
}

template <class Item>
Item& named(std::vector<Item>& items, std::string_view name) {
    for (Item& item : items) {
        if (item.name == name) {
            return item;
        }
    }
    throw std::runtime_error("nothing is named " + std::string(name));
}

TEST(Convert, KeepsTheImportsThatAreUsedWithTheirOrdinalsInTheSlots) {
    const E32Image image = convert_to_exe(program("sound_exe"));
    EXPECT_THAT(image.imports, ElementsAre(ImportBlock{"EUSER[100039e5].DLL", {1137, 476}},
                                           ImportBlock{"WS32[10003b21].DLL", {109}}));
    ByteReader slots(image.code, "the slots", image.text_size);
    EXPECT_THAT((std::array{slots.u32(), slots.u32(), slots.u32(), slots.u32()}),
                ElementsAre(1137, 476, 109, 0));
}

TEST(Convert, CarriesOverVariablesAndThePointersAmongThem) {
    Elf elf = program("sound_exe");
    const E32Image image = convert_to_exe(elf);
    const auto offset_of = [&](const char* name) { return named(elf.symbols, name).value - image.data_base; };
    EXPECT_EQ(image.code_base, 0x400000U);
    EXPECT_EQ(image.data_base, image.code_base + image.code.size());
    EXPECT_EQ(word_at(image.data, offset_of("variable")), 0x600DF00DU);
    EXPECT_EQ(image.bss_size, 44U);
    const std::uint32_t pointers = offset_of("pointers");
    EXPECT_THAT(image.data_relocations, ElementsAre(pointers, pointers + 4, pointers + 8));
    EXPECT_TRUE(image.moves_with_code(word_at(image.data, pointers)));
    EXPECT_FALSE(image.moves_with_code(word_at(image.data, pointers + 4)));
    EXPECT_THAT(image.code_relocations,
                testing::Contains(named(elf.symbols, "constructors_begin").value - image.code_base));
}

TEST(Convert, RefusesWhatTheLoaderWouldGetWrong) {
    const std::map<std::string, std::string> reasons{
        {"unknown_relocation", "unknown relocation type 3 at 0x004"},
        {"unexpected_section", "unexpected section .ctors"},
        {"pointer_into_code", "which the loader would move with the code"},
        {"pointer_into_data", "which the loader would move with the data"},
        {"unaligned_pointer", "to variable is not word-aligned"},
        {"Clamshell-launcher", "an EXE may have no exports"},
    };
    for (const auto& [name, reason] : reasons) {
        EXPECT_THAT(refusal(convert_to_exe, program(name)), HasSubstr(reason));
    }
}

TEST(Convert, RefusesALauncherWithDataOrBss) {
    EXPECT_THAT(refusal(convert_to_app, program("app_with_variable"), 1), HasSubstr("no writable data"));
    Elf elf = program("Clamshell-launcher");
    elf.sections.push_back({".bss", 0x10010000, 4, {}, {}});
    EXPECT_THAT(refusal(convert_to_app, elf, 1), HasSubstr("no writable data, and this has 4 bytes"));
}

TEST(Convert, RefusesAProgramThatWasLinkedSomeOtherWay) {
    const auto after = [](void (*edit)(Elf&)) {
        Elf elf = program("sound_exe");
        edit(elf);
        return refusal(convert_to_exe, elf);
    };
    EXPECT_THAT(after([](Elf& elf) { elf.sections.clear(); }), HasSubstr("no .text"));
    EXPECT_THAT(after([](Elf& elf) { elf.sections[0].relocations.clear(); }), HasSubstr("--emit-relocs"));
    EXPECT_THAT(after([](Elf& elf) { std::swap(elf.sections[1], elf.sections[2]); }),
                HasSubstr("out of order"));
    EXPECT_THAT(after([](Elf& elf) { named(elf.sections, ".rodata").address -= 4; }), HasSubstr("overlaps"));
    EXPECT_THAT(after([](Elf& elf) { named(elf.sections, ".bss").size = 1 << 30; }),
                HasSubstr("limit of 4 MiB"));
    EXPECT_THAT(after([](Elf& elf) { named(elf.symbols, "import:WS32[10003b21].DLL:109").name = ""; }),
                HasSubstr("not one word for each import"));
    EXPECT_THAT(after([](Elf& elf) { named(elf.symbols, "e32_main").section = elf.sections.size() - 1; }),
                HasSubstr("does not stay in the text"));
}

TEST(ReadElf, NamesWhatIsWrong) {
    const Bytes file = read_file(elf_path("sound_exe"), max_elf_size);
    EXPECT_THAT(refusal(read_elf, with_word(file, 4, 0x010102)), HasSubstr("not 32-bit"));
    EXPECT_THAT(refusal(read_elf, with_word(file, 16, 40 << 16 | 1)), HasSubstr("not a linked program"));
    EXPECT_THAT(refusal(read_elf, with_word(file, 16, 3 << 16 | 2)), HasSubstr("not for the ARM"));
    EXPECT_THAT(refusal(read_elf, ByteView(file).first(file.size() - 1)), HasSubstr("cut short"));
}

TEST(Package, HoldsTheProgramItsIconAndLauncherAndListsTheSave) {
    const SisPackage sis = package("9210");
    EXPECT_EQ(sis.uid, 0x0C1A5E11U);
    EXPECT_EQ(sis.name, "Clamshell");
    std::vector<std::pair<SisFileType, std::string>> files;
    for (const SisFile& file : sis.files) {
        files.emplace_back(file.type, file.target);
    }
    using testing::Pair;
    ASSERT_THAT(files, ElementsAre(Pair(SisFileType::copy, R"(!:\System\Apps\Clamshell\Clamshell.exe)"),
                                   Pair(SisFileType::copy, R"(!:\System\Apps\Clamshell\Clamshell.aif)"),
                                   Pair(SisFileType::copy, R"(!:\System\Apps\Clamshell\Clamshell.rsc)"),
                                   Pair(SisFileType::copy, R"(!:\System\Apps\Clamshell\Clamshell.app)"),
                                   Pair(SisFileType::null, R"(C:\System\Apps\Clamshell\Clamshell.sav)"),
                                   Pair(SisFileType::null, R"(C:\System\Apps\Clamshell\Clamshell.tmp)")));

    const E32Image exe = read_e32(sis.files[0].data);
    EXPECT_EQ(exe.uids, (Uids{0x1000007A, 0, 0}));
    EXPECT_EQ(exe.flags, 2U);
    EXPECT_EQ(exe.stack_size, 16384U);

    EXPECT_EQ(read_aif(sis.files[1].data), (Aif{0x0C1A5E11, "Clamshell", read_icons(icons)}));

    const E32Image app = read_e32(sis.files[3].data);
    EXPECT_EQ(app.uids, (Uids{0x10000079, 0x100039CE, 0x0C1A5E11}));
    EXPECT_EQ(app.flags, 3U);
    Elf launcher = program("Clamshell-launcher");
    EXPECT_THAT(app.exports(), ElementsAre(named(launcher.symbols, "first_export").value - 0x10000000));
    EXPECT_LT(app.code_relocations.back(), app.code.size() - 4) << "an export is not relocated";
    ASSERT_EQ(app.imports.size(), 4U);
    EXPECT_THAT(app.imports[3].ordinals, UnorderedElementsAre(292, 953, 172, 397, 809, 1504, 1582));
}

TEST(Package, ThePsionsHasTheSameFilesInRelease5sForms) {
    const SisPackage sis = package("psion");
    const SisPackage series80 = package("9210");
    EXPECT_EQ(sis.system, System::r5);
    EXPECT_THAT(sis.requisites, IsEmpty());
    ASSERT_TRUE(std::ranges::equal(sis.files, series80.files, {}, &SisFile::target, &SisFile::target));

    const E32Image exe = read_e32(sis.files[0].data);
    EXPECT_EQ(exe.tool_build, 110);
    std::vector<std::string> dlls;
    for (const ImportBlock& block : exe.imports) {
        dlls.push_back(block.dll);
    }
    EXPECT_THAT(dlls, ElementsAre("EFSRV[100000bd].DLL", "EUSER[100000c1].DLL", "FBSCLI[10000176].DLL",
                                  "WS32[1000017d].DLL"));
    EXPECT_EQ(read_aif(sis.files[1].data),
              (Aif{0x0C1A5E11, "Clamshell", read_icons(icons, System::r5), System::r5}));
    EXPECT_EQ(sis.files[2].data, write_empty_rsc(Family::psion, "CLAM"));
    EXPECT_EQ(uids_of(sis.files[3].data), (Uids{0x10000079, 0x1000006C, 0x0C1A5E11}));
}

TEST(Package, OnlyTheRequisiteAndTheResourceFileSetThe9300Apart) {
    EXPECT_THAT(package("9210").requisites, IsEmpty());
    SisPackage later = package("9300");
    EXPECT_THAT(later.requisites, ElementsAre(Requisite{0x101F8ED2, {0, 0, 0}, "Series80ProductID"}));
    EXPECT_EQ(later.files[2].data, write_empty_rsc(Family::series80_v2, "CLAM"));
    later.requisites.clear();
    later.files[2].data = write_empty_rsc(Family::series80_v1, "CLAM");
    EXPECT_TRUE(later == package("9210"));
}

TEST(Package, IsRefusedAboveItsBudget) {
    const Compressor unchanged = [](ByteView data) { return Bytes(data.begin(), data.end()); };
    SisPackage sis;
    sis.files.push_back({SisFileType::copy, "", "large", Bytes(384 << 10)});
    EXPECT_THAT(refusal(write_within_budget, sis, unchanged),
                HasSubstr("larger than the limit of 196608 bytes"));
    sis.system = System::r5;
    EXPECT_THAT(refusal(write_within_budget, sis, unchanged),
                HasSubstr("larger than the limit of 393216 bytes"));
}

TEST(Package, RefusesAnIconOfTheWrongSize) {
    const test::ScratchFolder folder;
    test::write_file(folder / "icons.txt", "ink k 000\n\ndraw small\nkk\nkk\n");
    EXPECT_THAT([&] { read_icons(folder / "icons.txt"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("small must be 25 by 20")));
}

TEST(Package, ScalesAPngWithoutStretchingIt) {
    const test::ScratchFolder folder;
    sim::FrameBuffer wide(Device{{200, 100}});
    std::fill_n(wide.surface().pixels, 200 * 100, Pixel{0xE20});
    sim::write_png(folder / "wide.png", sim::to_image(wide.surface()));
    const Icon large = read_icons(folder / "wide.png").back();
    EXPECT_EQ(large.size, (Size{64, 50}));
    EXPECT_EQ(std::ranges::count(large.pixels, Colour{0xE20}), 64 * 32);
    EXPECT_EQ(large.pixels.front(), std::nullopt);
    EXPECT_EQ(std::ranges::count(read_icons(folder / "wide.png", System::r5).front().pixels, Colour{0xF30}),
              48 * 24);
}

// Debian 12's lists every file and then aborts, as it does on any package, so only the list counts.
TEST(Package, ThePsionsIsReadByPlptools) {
    const test::Outcome outcome =
        test::run({{"stdbuf", "-o0", CLAMSHELL_SISINSTALL, "--dry-run", "-v", "1", package_path("psion")}});
    EXPECT_THAT(outcome.out, HasSubstr("Got uid1 = 0c1a5e11"));
    for (const SisFile& file : package("psion").files) {
        EXPECT_THAT(outcome.out,
                    HasSubstr("(" + std::to_string(file.data.size()) + " bytes): Single file record type " +
                              std::to_string(static_cast<int>(file.type)) + ", " + file.target));
    }
}

TEST(Packer, GivesTheSameBytesAtAnotherTimeAndPlace) {
    const test::ScratchFolder folder;
    std::filesystem::copy(elf_path("Clamshell"), folder / "a.elf");
    for (const std::string model : {"9210", "9300"}) {
        const test::Outcome outcome =
            test::run({{CLAMSHELL_PACKER, model, "a.elf", elf_path("Clamshell-launcher"), icons, "é.sis"},
                       folder.path(),
                       {"TZ=NZ"}});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_TRUE(test::read_file(folder / "é.sis") == test::read_file(package_path(model)));
    }
}

TEST(Packer, LeavesNoPathOfTheBuildInThePackage) {
    for (const SisFile& file : package("9210").files) {
        const std::string bytes(file.data.begin(), file.data.end());
        EXPECT_EQ(bytes.find(CLAMSHELL_SOURCE_DIR), std::string::npos) << file.target;
    }
}

TEST(Packer, ListsAPackage) {
    const test::Outcome outcome = test::run({{CLAMSHELL_PACKER, "list", package_path("9300")}});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith("Clamshell 1.30, build 0, UID 0x0C1A5E11"));
    EXPECT_THAT(outcome.out, HasSubstr("requires Series80ProductID"));
    EXPECT_THAT(outcome.out, HasSubstr("caption Clamshell, icon 25x20, icon 64x50"));
}

TEST(Packer, SaysWhyItFailsAndWritesNothing) {
    const test::ScratchFolder folder;
    const test::Outcome outcome = test::run(
        {{CLAMSHELL_PACKER, "9210", icons, elf_path("Clamshell-launcher"), icons, "a.sis"}, folder.path()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("icons.txt: not an ELF file"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    EXPECT_EQ(test::run({{CLAMSHELL_PACKER, "9999"}}).status, 2);
}

}  // namespace
}  // namespace clamshell::epoc
