#include "simulator/eka1/run_package.hpp"

#include <stdexcept>

#include "simulator/eka1/phone.hpp"

namespace clamshell::eka1 {

RunReport run_package(const std::filesystem::path& package, sim::Console& console, Storage& storage,
                      const RunOptions& options) {
    if (options.device.format == PixelFormat::grey16) {
        throw std::runtime_error("a Series 80 package cannot run on the " + std::string(options.device.name) +
                                 ", which has another operating system");
    }
    const epoc::Bytes bytes = epoc::read_file(package, epoc::max_sis_size);
    Phone phone(console, storage, options);
    try {
        phone.install(epoc::read_sis(bytes));
    } catch (const std::runtime_error& problem) {
        throw std::runtime_error(package.string() + ": " + problem.what());
    }
    phone.press_icon();
    return phone.switch_off();
}

}  // namespace clamshell::eka1
