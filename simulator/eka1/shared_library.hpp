#pragma once

#include <dlfcn.h>

#include <initializer_list>
#include <stdexcept>
#include <string>

namespace clamshell::eka1 {

/// A library that is loaded only when it is needed, and then stays.
class SharedLibrary {
public:
    /// Loads the first of `files` that is installed, or throws `std::runtime_error` with `complaint`.
    SharedLibrary(std::initializer_list<const char*> files, const char* complaint) {
        for (const char* file : files) {
            if (handle_ = dlopen(file, RTLD_LAZY | RTLD_LOCAL); handle_ != nullptr) {
                file_ = file;
                return;
            }
        }
        throw std::runtime_error(complaint);
    }

    template <typename Function>
    Function* find(const char* name) const {
        void* const address = dlsym(handle_, name);
        if (address == nullptr) {
            throw std::runtime_error(file_ + " has no " + name);
        }
        return reinterpret_cast<Function*>(address);
    }

private:
    void* handle_ = nullptr;
    std::string file_;
};

}  // namespace clamshell::eka1
