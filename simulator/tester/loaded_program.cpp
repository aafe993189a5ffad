#include "simulator/tester/loaded_program.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace clamshell::sim {

LoadedProgram::LoadedProgram(ProgramDrives& drives)
    : drives_(drives), module_(dlopen(program_module, RTLD_NOW | RTLD_NOLOAD)) {
    if (module_ != nullptr) {
        dlclose(module_);
        throw std::runtime_error("the program is running already; have one Tester at a time");
    }
    const DriveScope scope(&drives_);
    module_ = dlopen(program_module, RTLD_NOW);
    if (module_ == nullptr) {
        throw std::runtime_error(dlerror());
    }
}

LoadedProgram::~LoadedProgram() {
    const DriveScope scope(&drives_);
    dlclose(module_);
}

void LoadedProgram::run(Host& host) const {
    const DriveScope scope(&drives_);
    reinterpret_cast<void (*)(Host&)>(dlsym(module_, "clamshell_enter"))(host);
}

}  // namespace clamshell::sim
