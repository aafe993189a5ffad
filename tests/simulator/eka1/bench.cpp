#include "tests/simulator/eka1/bench.hpp"

#include <algorithm>

#include "epoc/formats/rsc.hpp"
#include "epoc/packer/convert.hpp"
#include "epoc/packer/package.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::eka1::test {
namespace {

epoc::Elf elf_named(const std::string& name, epoc::System system) {
    return epoc::read_elf(elf_file_of(name, system));
}

}  // namespace

epoc::Bytes elf_file_of(const std::string& name, epoc::System system) {
    const std::string folder = system == epoc::System::r5 ? CLAMSHELL_PSION_DIR "/" : CLAMSHELL_ARM_DIR "/";
    return epoc::read_file(folder + name + ".elf", epoc::max_elf_size);
}

epoc::E32Image specimen(std::string_view name, epoc::System system) {
    const epoc::Elf elf = elf_named("specimens", system);
    const auto symbol = std::find_if(elf.symbols.begin(), elf.symbols.end(),
                                     [&](const epoc::ElfSymbol& each) { return each.name == name; });
    if (symbol == elf.symbols.end()) {
        throw std::logic_error("there is no specimen " + std::string(name));
    }
    epoc::E32Image image = epoc::convert_to_exe(elf);
    image.entry_point = symbol->value - image.code_base;
    image.stack_size = epoc::stack_budget;
    return image;
}

epoc::SisPackage package_of(const epoc::E32Image& program, const std::string& launcher, epoc::System system) {
    constexpr std::uint32_t uid = 0x0C1A5E11;
    const std::string stem = R"(!:\System\Apps\Clamshell\Clamshell)";
    const auto file = [&](const char* extension, const epoc::Bytes& bytes) {
        return epoc::SisFile{epoc::SisFileType::copy, "", stem + extension, bytes};
    };
    epoc::E32Image app = epoc::convert_to_app(elf_named(launcher, system), uid);
    app.uids.uid2 = epoc::uid::app_on(system);
    const epoc::Family family = system == epoc::System::r5 ? epoc::Family::psion : epoc::Family::series80_v1;
    epoc::SisPackage package{uid, "Specimen", {}, {}, {}, system};
    package.files = {file(".app", epoc::write_e32(app)), file(".exe", epoc::write_e32(program)),
                     file(".rsc", epoc::write_empty_rsc(family, "SPEC"))};
    return package;
}

RunReport Bench::run(const epoc::Bytes& package) {
    const clamshell::test::ScratchFolder folder;
    epoc::write_file(folder / "specimen.sis", package);
    if (elf_file) {
        epoc::write_file(folder / "specimen.elf", *elf_file);
    }
    return run_package(folder / "specimen.sis", *this, storage, options);
}

std::vector<int> Bench::reported() const {
    std::vector<int> words;
    // To a console program, the save's name is that of a file like any other.
    const epoc::Bytes& report = storage.save || options.files == nullptr
                                    ? storage.save.value()
                                    : options.files->at(R"(c:\system\apps\clamshell\clamshell.sav)");
    for (epoc::ByteReader reader(report, "the report"); !reader.at_end();) {
        words.push_back(static_cast<int>(reader.u32()));
    }
    return words;
}

std::optional<Event> Bench::wait(std::optional<Milliseconds> timeout) {
    timeouts.push_back(timeout);
    if (!events.empty()) {
        const Event next = events.front();
        events.pop_front();
        return next;
    }
    if (!timeout) {
        return Event::system(SystemCommand::close);
    }
    now_ = now_ + *timeout;
    return std::nullopt;
}

}  // namespace clamshell::eka1::test
