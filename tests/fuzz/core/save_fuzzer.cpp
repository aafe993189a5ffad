#include <memory>

#include "tests/support/app/invariants.hpp"
#include "tests/support/app/require.hpp"
#include "tests/support/app/wrapping.hpp"

namespace clamshell::test {
namespace {

void open(std::span<const std::uint8_t> bytes) {
    static const auto first_run = std::make_unique<save::State>();
    const auto state = std::make_unique<save::State>();
    if (save::decode(bytes, *state) == save::Verdict::sound) {
        check_state(*state);
    } else {
        require(*state == *first_run, "Part of a save that was refused has been kept");
    }
}

}  // namespace
}  // namespace clamshell::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t header = 16;
    constexpr std::size_t checksum = 4;
    clamshell::test::open({data, size});
    // Again with the checksums put right, since chance would never get past them.
    if (size >= header + checksum) {
        clamshell::test::open(clamshell::test::wrap({data + header, size - header - checksum}));
    }
    return 0;
}
