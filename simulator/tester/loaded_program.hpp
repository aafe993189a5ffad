#pragma once

#include "platform/host.hpp"
#include "simulator/drives/drive_scope.hpp"

namespace clamshell::sim {

/// `clamshell_add_program` defines it: the shared module that holds the program, with `clamshell_enter`.
extern const char* const program_module;

/// A fresh copy of the program. Programs are static objects, and only loading makes those anew.
class LoadedProgram {
public:
    /// All of its code sees `drives`, even as it is loaded and unloaded. Throws std::runtime_error.
    explicit LoadedProgram(ProgramDrives& drives);
    ~LoadedProgram();
    LoadedProgram(const LoadedProgram&) = delete;
    LoadedProgram& operator=(const LoadedProgram&) = delete;

    /// Calls its `program_main`.
    void run(Host& host) const;

private:
    ProgramDrives& drives_;
    void* module_;
};

}  // namespace clamshell::sim
