#pragma once

#include "platform/host.hpp"

namespace clamshell::sim {

/// `clamshell_add_program` defines it: the shared module that holds the program, with `clamshell_enter`.
extern const char* const program_module;

/// A fresh copy of the program. Programs are static objects, and only loading makes those anew.
class LoadedProgram {
public:
    /// Throws std::runtime_error.
    LoadedProgram();
    ~LoadedProgram();
    LoadedProgram(const LoadedProgram&) = delete;
    LoadedProgram& operator=(const LoadedProgram&) = delete;

    /// Calls its `program_main`.
    void run(Host& host) const;

private:
    void* module_;
};

}  // namespace clamshell::sim
