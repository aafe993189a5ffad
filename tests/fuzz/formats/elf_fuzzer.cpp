#include <cstdlib>

#include "epoc/packer/convert.hpp"

using namespace clamshell::epoc;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Bytes image;
    try {
        const Elf elf = read_elf({data, size});
        const bool is_app = elf.entry >= 0x10000000;
        image = write_e32(is_app ? convert_to_app(elf, 1) : convert_to_exe(elf));
    } catch (const FormatError&) {
        return 0;
    }
    // Whatever the packer writes must be readable, so an exception here is a finding.
    if (write_e32(read_e32(image)) != image) {
        std::abort();
    }
    return 0;
}
