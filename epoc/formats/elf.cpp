#include "epoc/formats/elf.hpp"

#include <utility>

namespace clamshell::epoc {
namespace {

constexpr std::uint32_t magic = 0x464C457F;
constexpr std::uint16_t little_endian_32_bit = 0x0101;
constexpr std::uint16_t executable = 2;
constexpr std::uint16_t arm = 40;
constexpr std::uint16_t section_header_size = 40;
constexpr std::uint32_t allocated_flag = 2;
constexpr std::uint8_t function_symbol = 2;
constexpr std::size_t max_content_size = 32 << 20;
constexpr std::size_t max_name_length = 1 << 16;

enum class SectionType : std::uint32_t { symbols = 2, addend_relocations = 4, cleared = 8, relocations = 9 };

struct SectionHeader {
    std::uint32_t name;
    SectionType type;
    std::uint32_t flags;
    std::uint32_t address;
    std::uint32_t offset;
    std::uint32_t size;
    std::uint32_t link;  ///< For a symbol table, the section with its names.
    std::uint32_t info;  ///< For relocations, the section that they apply to.
    std::optional<std::size_t> index_in_result;
};

constexpr Check check_elf{"the ELF file "};

class ElfReader {
public:
    explicit ElfReader(ByteView file) : file_(file) {}

    Elf read() {
        const std::size_t names = read_headers();
        read_sections(names);
        for (const SectionHeader& header : headers_) {
            if (header.type == SectionType::symbols) {
                read_symbols(header);
            }
        }
        for (const SectionHeader& header : headers_) {
            check_elf(header.type != SectionType::addend_relocations, "has relocations with addends");
            if (header.type == SectionType::relocations) {
                read_relocations(header);
            }
        }
        return std::move(elf_);
    }

private:
    /// Gives the number of the section that holds the sections' names.
    std::size_t read_headers() {
        ByteReader in(file_, "the ELF header", sizeof magic);
        check_elf(in.u16() == little_endian_32_bit, "is not 32-bit and little-endian");
        in.skip(10);  // The rest of the identification
        check_elf(in.u16() == executable, "is not a linked program");
        check_elf(in.u16() == arm, "is not for the ARM processor");
        in.skip(4);  // Version
        elf_.entry = in.u32();
        in.skip(4);  // Segments
        ByteReader table(file_, "the ELF section table", in.u32());
        in.skip(10);  // Flags, and the sizes of other headers
        check_elf(in.u16() == section_header_size, "has section headers of an unknown size");
        for (int left = in.u16(); left > 0; --left) {
            headers_.push_back({table.u32(), static_cast<SectionType>(table.u32()), table.u32(), table.u32(),
                                table.u32(), table.u32(), table.u32(), table.u32(), std::nullopt});
            table.skip(8);  // Alignment and entry size
        }
        return in.u16();
    }

    void read_sections(std::size_t names) {
        for (SectionHeader& header : headers_) {
            if ((header.flags & allocated_flag) == 0) {
                continue;
            }
            const ByteView bytes = header.type == SectionType::cleared ? ByteView() : content_of(header);
            count_output(bytes.size());
            header.index_in_result = elf_.sections.size();
            elf_.sections.push_back(
                {name_in(names, header.name), header.address, header.size, {bytes.begin(), bytes.end()}, {}});
        }
    }

    void read_symbols(const SectionHeader& header) {
        check_elf(elf_.symbols.empty(), "has two symbol tables");
        for (ByteReader in(content_of(header), "the ELF symbol table"); !in.at_end();) {
            ElfSymbol& symbol = elf_.symbols.emplace_back();
            symbol.name = name_in(header.link, in.u32());
            symbol.value = in.u32();
            symbol.size = in.u32();
            symbol.is_function = (in.u8() & 15) == function_symbol;
            in.skip(1);  // Visibility
            if (const std::size_t section = in.u16(); section < headers_.size()) {
                symbol.section = headers_[section].index_in_result;
            }
        }
    }

    void read_relocations(const SectionHeader& header) {
        const std::optional<std::size_t> section = header_at(header.info).index_in_result;
        if (!section) {
            return;
        }
        count_output(header.size);
        for (ByteReader in(content_of(header), "an ELF relocation section"); !in.at_end();) {
            const std::uint32_t address = in.u32();
            const std::uint32_t info = in.u32();
            check_elf(info >> 8 < elf_.symbols.size(),
                      "has a relocation against a symbol that does not exist");
            elf_.sections[*section].relocations.push_back({address, info & 0xFF, info >> 8});
        }
    }

    const SectionHeader& header_at(std::size_t index) const {
        check_elf(index < headers_.size(), "refers to a section that does not exist");
        return headers_[index];
    }

    ByteView content_of(const SectionHeader& header) const {
        return ByteReader(file_, "an ELF section", header.offset).take(header.size);
    }

    std::string name_in(std::size_t table, std::uint32_t offset) {
        std::string name =
            ByteReader(content_of(header_at(table)), "an ELF name", offset).c_string(max_name_length);
        count_output(name.size());
        return name;
    }

    /// Sections and names may overlap, so a small file could otherwise ask for any amount of memory.
    void count_output(std::size_t size) {
        output_size_ += size;
        require_at_most(output_size_, max_content_size, "the content of the ELF file");
    }

    ByteView file_;
    std::vector<SectionHeader> headers_;
    std::size_t output_size_ = 0;
    Elf elf_;
};

}  // namespace

Elf read_elf(ByteView file) {
    require_at_most(file.size(), max_elf_size, "the ELF file");
    if (file.size() < sizeof magic || word_at(file, 0) != magic) {
        throw FormatError("not an ELF file: it has no ELF signature");
    }
    return ElfReader(file).read();
}

}  // namespace clamshell::epoc
