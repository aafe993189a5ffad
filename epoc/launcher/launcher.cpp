// Clamshell.app: what the icon starts. The application framework calls a program's one export before it
// does anything else with it, so this starts the real program there and ends the framework's process.

#include "epoc/identity.hpp"
#include "epoc/system/euser.hpp"

using namespace clamshell::epoc;

/// Returns only if no drive has the program. The framework reports the null result as an error.
extern "C" void* new_application() {
    for (const char drive : std::string_view("CDEFGHIJKLMNOPQRSTUVWXY")) {
        sys::RProcess process;
        sys::Text file;
        file << drive << identity::stem << "exe";
        if (!failed(process.create(file, {}, sys::Owner::process))) {
            process.resume();
            process.close();
            sys::User::exit(0);
        }
    }
    return nullptr;
}
