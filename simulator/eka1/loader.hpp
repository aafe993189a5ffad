#pragma once

#include "epoc/formats/e32.hpp"
#include "simulator/eka1/memory.hpp"

namespace clamshell::eka1 {

/// A program in memory: relocated away from its link addresses, with its imports bound.
class LoadedImage {
public:
    LoadedImage(const epoc::E32Image& image, Memory& memory, System system);
    LoadedImage(const LoadedImage&) = delete;
    LoadedImage& operator=(const LoadedImage&) = delete;

    epoc::ByteView code() const { return code_; }
    Address stack_base() const { return stack_base_; }
    Address stack_top() const { return stack_base_ + static_cast<Word>(stack_.size()); }
    /// Code, data and stack.
    std::size_t size() const { return code_.size() + data_.size() + stack_.size(); }

    /// How much of the stack has ever been written.
    std::size_t stack_used() const;

private:
    void bind_imports(const epoc::E32Image& image, System system);

    epoc::Bytes code_;
    epoc::Bytes data_;
    epoc::Bytes stack_;
    Address stack_base_;
};

}  // namespace clamshell::eka1
