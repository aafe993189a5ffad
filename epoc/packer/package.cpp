#include "epoc/packer/package.hpp"

#include <string>

#include "epoc/formats/rsc.hpp"
#include "epoc/identity.hpp"
#include "epoc/packer/convert.hpp"
#include "platform/keys.hpp"

namespace clamshell::epoc {
namespace {

constexpr char chosen_drive = '!';
constexpr std::uint16_t r5_tool_build = 110;

/// Without its files.
SisPackage identity_in(const Elf& launcher) {
    const auto symbol = std::ranges::find(launcher.symbols, "program_identity", &ElfSymbol::name);
    if (symbol == launcher.symbols.end() || !symbol->section) {
        throw FormatError("the launcher has no program_identity; build it with clamshell_add_program");
    }
    const ElfSection& section = launcher.sections.at(*symbol->section);
    ByteReader in(section.bytes, "the program's identity", symbol->value - section.address);
    SisPackage package;
    package.uid = in.u32();
    package.version = {in.u16(), in.u16(), in.u32()};
    const ByteView name = in.take(sizeof(Identity::name));
    package.name = {name.begin(), std::ranges::find(name, 0)};
    return package;
}

/// Up to four capitals.
std::string resource_name(const std::string& name) {
    std::string capitals;
    for (const char character : name) {
        if (const char letter = letter_of(key_for(character)); letter != '\0') {
            capitals += letter;
        }
    }
    return capitals.substr(0, 4);
}

}  // namespace

SisPackage assemble(const Parts& parts, Family family) {
    SisPackage package = identity_in(parts.launcher);
    const auto path_of = [&name = package.name](char drive, std::string_view extension) {
        return drive + std::string(applications_folder) + name + '\\' + name + '.' + std::string(extension);
    };
    const auto installed = [&](const char* extension, Bytes data) {
        return SisFile{SisFileType::copy, package.name + '.' + extension, path_of(chosen_drive, extension),
                       std::move(data)};
    };
    const auto removed_with_the_program = [&](std::string_view extension) {
        return SisFile{SisFileType::null, "", path_of(save_drive, extension), {}};
    };

    E32Image program = convert_to_exe(parts.program);
    // The linker keeps `main` only if the console calls it.
    if (std::ranges::any_of(parts.program.symbols,
                            [](const ElfSymbol& each) { return each.name == "main" && each.section; })) {
        program.uids.uid2 = uid::console_program;
    }
    program.stack_size =
        parts.stack.value_or(program.uids.uid2 == uid::console_program ? console_stack : stack_budget);
    program.heap_max = parts.heap.value_or(program.heap_max);
    E32Image launcher = convert_to_app(parts.launcher, package.uid);
    const System system = system_of(family);
    if (system == System::r5) {
        launcher.uids.uid2 = uid::app_on(system);
        launcher.tool_build = program.tool_build = r5_tool_build;
    }

    package.system = system;
    if (family == Family::series80_v2) {
        package.requisites.push_back({uid::series80_v2, {}, "Series80ProductID"});
    }
    // The launcher goes in last, so that the icon never appears before what it starts.
    package.files = {
        installed("exe", write_e32(program)),
        installed("aif", write_aif({package.uid, package.name, parts.icons, system})),
        installed("rsc", write_empty_rsc(family, resource_name(package.name))),
        installed("app", write_e32(launcher)),
        removed_with_the_program(save_extension),
        removed_with_the_program(temporary_extension),
    };
    return package;
}

Bytes write_within_budget(const SisPackage& package, const Compressor& compress) {
    Bytes file = write_sis(package, compress);
    require_at_most(file.size(), package_budget(package.system),
                    "the package, at " + std::to_string(file.size()) + " bytes,");
    return file;
}

}  // namespace clamshell::epoc
