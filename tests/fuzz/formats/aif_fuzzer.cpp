#include "epoc/formats/aif.hpp"
#include "tests/fuzz/formats/round_trip.hpp"

using namespace clamshell::epoc;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Bytes file(data, data + size);
    mend_uid_checksum(file);
    check_round_trip(file, read_aif, write_aif);
    return 0;
}
