// The log and assertions, which need no C library.

#include "epoc/runtime/log.hpp"

#include "core/base/text.hpp"
#include "epoc/app/own_files.hpp"
#include "epoc/app/running.hpp"
#include "epoc/runtime/stop.hpp"

namespace clamshell::epoc {
namespace {

constinit std::optional<sys::RFile> log_file;

[[gnu::destructor(101)]] void close_log() {
    if (log_file) {
        log_file->close();
    }
}

}  // namespace

// No real program shows how an EXE asks for its own name, so this looks for it.
char own_drive() {
    for (char drive = 'C'; drive < 'Z'; ++drive) {
        sys::TEntry entry{};
        if (!failed(running.host->file_server().entry(own_file(drive, "exe"), entry))) {
            return drive;
        }
    }
    return save_drive;
}

sys::Status write_to_log(std::string_view text) {
    if (!log_file) {
        const sys::Text path = own_file(own_drive(), "log");
        const sys::Status status =
            log_file.emplace().replace(running.host->file_server(), path, sys::FileMode::shared_write);
        if (failed(status)) {
            log_file.reset();
            return status;
        }
    }
    return log_file->write(sys::TPtrC8({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}));
}

/// The linker sends each failed assertion here, newlib's own too.
extern "C" void __wrap___assert_func(const char* file, int line, const char* /*function*/,
                                     const char* expression) {
    running.host->end_paint({});
    const Text number = text_of(line);
    for (const char* part : std::initializer_list<const char*>{file, ":", number.c_str(),
                                                               ": assertion failed: ", expression, "\n"}) {
        static_cast<void>(write_to_log(part));
    }
    stop_at(__builtin_return_address(0), "Assert ", line);
}

}  // namespace clamshell::epoc
