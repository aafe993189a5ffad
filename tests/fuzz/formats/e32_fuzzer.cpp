#include "epoc/formats/e32.hpp"
#include "tests/fuzz/formats/round_trip.hpp"

using namespace clamshell::epoc;

namespace {

void mend_section_checksum(Bytes& file, std::size_t checksum_at, std::size_t size_at, std::size_t offset_at) {
    const std::size_t offset = word_at(file, offset_at);
    const std::size_t size = word_at(file, size_at);
    if (offset <= file.size() && size <= file.size() - offset) {
        set_word_at(file, checksum_at, sum_of_words(ByteView(file).subspan(offset, size)));
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Bytes file(data, data + size);
    mend_uid_checksum(file);
    if (size >= 0x7C) {
        mend_section_checksum(file, 0x18, 0x30, 0x64);
        mend_section_checksum(file, 0x1C, 0x34, 0x68);
    }
    check_round_trip(file, read_e32, write_e32);
    return 0;
}
