#include "epoc/formats/sis.hpp"
#include "tests/fuzz/formats/round_trip.hpp"

using namespace clamshell::epoc;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Bytes file(data, data + size);
    mend_uid_checksum(file);
    if (size >= checked_uids_size + 4) {
        seal_sis(file);
    }
    check_round_trip(file, read_sis, [](const SisPackage& package) { return write_sis(package); });
    return 0;
}
