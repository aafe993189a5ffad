// Clamshell.app: what the icon starts. The application framework calls a program's one export before it
// does anything else with it, so this starts the real program there and ends the framework's process.

#include "epoc/app/panic.hpp"
#include "epoc/identity.hpp"
#include "epoc/system/euser.hpp"

using namespace clamshell::epoc;

/// Never returns.
extern "C" void* new_application() {
    sys::Status cause = sys::Status::not_found;
    for (const char drive : std::string_view("CDEFGHIJKLMNOPQRSTUVWXY")) {
        sys::RProcess process;
        sys::Text file;
        file << drive << identity::stem << "exe";
        const sys::Status status = process.create(file, {}, sys::Owner::process);
        if (!failed(status)) {
            process.resume();
            process.close();
            sys::User::exit(0);
        }
        // The owner needs the error of the drive that has the program, not those of the others.
        if (cause == sys::Status::not_found && !is_absence(status) && status != sys::Status::not_ready) {
            cause = status;
        }
    }
    panic(Panic::launch, cause);
}
