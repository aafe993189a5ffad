#include "simulator/eka1/run_package.hpp"

#include <stdexcept>

#include "simulator/eka1/phone.hpp"

namespace clamshell::eka1 {
namespace {

template <typename Action>
auto with_package(const std::filesystem::path& file, Action action) {
    const epoc::Bytes bytes = epoc::read_file(file, epoc::max_sis_size);
    try {
        return action(epoc::read_sis(bytes));
    } catch (const std::runtime_error& problem) {
        throw std::runtime_error(file.string() + ": " + problem.what());
    }
}

}  // namespace

PackageFacts facts_of(const std::filesystem::path& package) {
    return with_package(package, [](const epoc::SisPackage& sis) {
        return PackageFacts{sis.system, program_name(sis)};
    });
}

RunReport run_package(const std::filesystem::path& package, sim::Console& console, Storage& storage,
                      const RunOptions& options) {
    Phone phone(console, storage, options, std::filesystem::path(package).replace_extension(".elf"));
    with_package(package, [&](const epoc::SisPackage& sis) { phone.install(sis); });
    phone.press_icon();
    return phone.switch_off();
}

}  // namespace clamshell::eka1
