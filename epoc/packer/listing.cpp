#include "epoc/packer/listing.hpp"

#include "epoc/formats/aif.hpp"
#include "epoc/formats/e32.hpp"
#include "epoc/formats/sis.hpp"

namespace clamshell::epoc {
namespace {

void list_image(const E32Image& image, std::ostream& out) {
    out << "    " << (image.is_dll() ? "DLL" : "EXE") << ": code " << image.code.size() << ", data "
        << image.data.size() << ", bss " << image.bss_size << ", stack " << image.stack_size << ", heap "
        << image.heap_max << ", " << image.code_relocations.size() + image.data_relocations.size()
        << " relocations\n";
    for (const ImportBlock& block : image.imports) {
        out << "    " << block.dll << ':';
        for (const std::uint32_t ordinal : block.ordinals) {
            out << ' ' << ordinal;
        }
        out << '\n';
    }
}

void list_aif(const Aif& aif, std::ostream& out) {
    out << "    caption " << aif.caption;
    for (const Icon& icon : aif.icons) {
        out << ", icon " << icon.size.width << 'x' << icon.size.height;
    }
    out << '\n';
}

void list_file(const SisFile& file, System system, std::ostream& out) {
    if (file.type == SisFileType::null) {
        out << file.target << ", deleted on removal\n";
        return;
    }
    out << file.target << ", " << file.data.size() << " bytes\n";
    const Uids uids = uids_of(file.data);
    if (uids.uid1 == uid::exe || uids.uid1 == uid::dll) {
        list_image(read_e32(file.data), out);
    } else if (uids.uid1 == uid::direct_file_store && uids.uid2 == uid::aif_on(system)) {
        list_aif(read_aif(file.data), out);
    }
}

}  // namespace

void list_package(ByteView file, std::ostream& out) {
    const SisPackage package = read_sis(file);
    out << package.name << ' ' << package.version.major << (package.version.minor < 10 ? ".0" : ".")
        << package.version.minor << ", build " << package.version.build << ", UID " << hex(package.uid)
        << ", " << file.size() << " bytes\n";
    for (const Requisite& requisite : package.requisites) {
        out << "requires " << requisite.name << ", UID " << hex(requisite.uid) << '\n';
    }
    for (const SisFile& entry : package.files) {
        list_file(entry, package.system, out);
    }
}

}  // namespace clamshell::epoc
