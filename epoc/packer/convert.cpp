#include "epoc/packer/convert.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace clamshell::epoc {
namespace {

/// The sections of runtime/e32.ld, in their order in memory.
enum class Part : std::uint8_t { text, iat, rodata, exports, data, thread_data, bss };
constexpr std::array<std::string_view, 7> part_names{".text", ".iat",   ".rodata", ".exports",
                                                     ".data", ".tdata", ".bss"};

enum class Relocation : std::uint32_t {
    pc24 = 1,
    abs32 = 2,
    call = 28,
    jump24 = 29,
    target1 = 38,
    v4bx = 40,
    thread_offset = 108,
};

constexpr std::string_view import_label = "import:";

constexpr Check require{""};

Part part_of(const ElfSection& section) {
    const auto* name = std::find(part_names.begin(), part_names.end(), section.name);
    require(name != part_names.end(), "unexpected section " + section.name);
    return static_cast<Part>(name - part_names.begin());
}

constexpr bool is_code(Part part) {
    return part < Part::data;
}

class Converter {
public:
    explicit Converter(const Elf& elf) : elf_(elf) {}

    E32Image convert() {
        for (const ElfSection& section : elf_.sections) {
            if (section.size != 0) {
                place(section);
            }
        }
        require(!image_.code.empty(), "there is no .text section");
        image_.entry_point = elf_.entry - image_.code_base;
        collect_imports();
        for (const ElfSection* section : placed_) {
            for (const ElfRelocation& relocation : section->relocations) {
                translate(relocation, *section);
            }
        }
        std::sort(image_.code_relocations.begin(), image_.code_relocations.end());
        std::sort(image_.data_relocations.begin(), image_.data_relocations.end());
        return image_;
    }

private:
    void place(const ElfSection& section) {
        const Part part = part_of(section);
        require(placed_.empty() ? part == Part::text : part > part_of(*placed_.back()),
                "section " + section.name + " is out of order");
        require(section.address % 4 == 0 && section.size % 4 == 0,
                "section " + section.name + " is not word-aligned");
        require(section.bytes.empty() == (part == Part::bss), "only .bss may be cleared by the loader");
        placed_.push_back(&section);

        if (part == Part::text) {
            require(!section.relocations.empty(), "there are no relocations: link with --emit-relocs");
            image_.code_base = section.address;
            image_.text_size = section.size;
        } else if (part == Part::exports) {
            image_.export_count = section.size / 4;
        } else if (!is_code(part) && image_.data_base == 0) {
            image_.data_base = section.address;
        }

        const std::uint32_t offset = section.address - base_of(part);
        Bytes& bytes = bytes_of(part);
        require(offset >= bytes.size(), "section " + section.name + " overlaps the one before it");
        require_at_most(std::uint64_t{offset} + section.size, max_e32_size, "the program");
        if (part == Part::bss) {
            image_.bss_size = static_cast<std::uint32_t>(offset + section.size - bytes.size());
        } else {
            bytes.resize(offset);
            bytes.insert(bytes.end(), section.bytes.begin(), section.bytes.end());
        }
    }

    /// The loader fills the slots in the order of the import section, starting where the text ends.
    void collect_imports() {
        std::map<std::uint32_t, std::string> dll_by_slot;
        for (const ElfSymbol& symbol : elf_.symbols) {
            if (symbol.name.starts_with(import_label)) {
                const std::string dll_and_ordinal = symbol.name.substr(import_label.size());
                dll_by_slot[symbol.value - image_.code_base] =
                    dll_and_ordinal.substr(0, dll_and_ordinal.find(':'));
            }
        }
        std::uint32_t next_slot = image_.text_size;
        for (const auto& [slot, dll] : dll_by_slot) {
            require(slot == next_slot, "an import from " + dll + " is out of place");
            if (image_.imports.empty() || image_.imports.back().dll != dll) {
                image_.imports.push_back({dll, {}});
            }
            image_.imports.back().ordinals.push_back(word_at(image_.code, slot));
            next_slot += 4;
        }
        require(placed_.size() > 1 && part_of(*placed_[1]) == Part::iat &&
                    placed_[1]->size == 4 * (dll_by_slot.size() + 1) && word_at(image_.code, next_slot) == 0,
                "section .iat is not one word for each import and a zero");
    }

    void translate(const ElfRelocation& relocation, const ElfSection& section) {
        const std::optional<Part> target = target_of(relocation);
        switch (static_cast<Relocation>(relocation.type)) {
        case Relocation::v4bx:
        case Relocation::thread_offset:
            return;
        case Relocation::pc24:
        case Relocation::call:
        case Relocation::jump24:
            // The linker makes nothing of a call to a weak function that is not there.
            require(part_of(section) == Part::text &&
                        (target == Part::text || elf_.symbols.at(relocation.symbol).value == 0),
                    "the branch" + describe(relocation) + " does not stay in the text");
            return;
        case Relocation::abs32:
        case Relocation::target1:
            if (target) {
                translate_pointer(relocation, section, *target);
            }
            return;
        }
        throw FormatError("unknown relocation type " + std::to_string(relocation.type) +
                          describe(relocation));
    }

    void translate_pointer(const ElfRelocation& relocation, const ElfSection& section, Part target) {
        const Part part = part_of(section);
        const std::string pointer = "the pointer" + describe(relocation);
        require(relocation.address % 4 == 0, pointer + " is not word-aligned");
        require(relocation.address - section.address < section.bytes.size() && part != Part::iat,
                pointer + " is out of place");
        const std::uint32_t offset = relocation.address - base_of(part);
        const std::uint32_t value = word_at(bytes_of(part), offset);
        require(image_.moves_with_code(value) == is_code(target),
                pointer + " holds " + hex(value) + ", which the loader would move with the " +
                    (is_code(target) ? "data" : "code"));

        if (part == Part::exports) {
            require(is_code(target), pointer + " exports a variable");
            set_word_at(image_.code, offset, value - image_.code_base);
        } else {
            (is_code(part) ? image_.code_relocations : image_.data_relocations).push_back(offset);
        }
    }

    /// Nothing if the symbol is a plain number, which does not move.
    std::optional<Part> target_of(const ElfRelocation& relocation) const {
        const std::optional<std::size_t> section = elf_.symbols.at(relocation.symbol).section;
        return section ? std::optional(part_of(elf_.sections.at(*section))) : std::nullopt;
    }

    std::string describe(const ElfRelocation& relocation) const {
        const ElfSymbol& symbol = elf_.symbols.at(relocation.symbol);
        const bool is_section = symbol.name.empty() && symbol.section;
        return " at " + hex(relocation.address) + " to " +
               (is_section ? elf_.sections.at(*symbol.section).name : symbol.name);
    }

    std::uint32_t base_of(Part part) const { return is_code(part) ? image_.code_base : image_.data_base; }
    Bytes& bytes_of(Part part) { return is_code(part) ? image_.code : image_.data; }

    const Elf& elf_;
    std::vector<const ElfSection*> placed_;
    E32Image image_;
};

}  // namespace

E32Image convert_to_exe(const Elf& elf) {
    E32Image image = Converter(elf).convert();
    require(image.export_count == 0, "an EXE may have no exports");
    image.uids = {uid::exe, 0, 0};
    return image;
}

E32Image convert_to_app(const Elf& elf, std::uint32_t app_uid) {
    E32Image image = Converter(elf).convert();
    const std::size_t writable = image.data.size() + image.bss_size;
    require(writable == 0,
            "an APP may have no writable data, and this has " + std::to_string(writable) + " bytes");
    require(image.export_count == 1, "an APP must have exactly one export");
    image.uids = {uid::dll, uid::app, app_uid};
    image.flags |= E32Image::dll_flag;
    return image;
}

}  // namespace clamshell::epoc
