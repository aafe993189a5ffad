#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>

#include "simulator/eka1/memory.hpp"

namespace clamshell::eka1 {

enum class Register : std::uint8_t { r0, r1, r2, r3, r4, r11 = 11, r12, sp, lr, pc, flags };

constexpr Register operator+(Register first, int offset) {
    return static_cast<Register>(static_cast<int>(first) + offset);
}

/// Instructions executed, by the offset in the code of the straight run that they belong to.
using BlockCounts = std::map<Word, std::uint64_t>;

enum class Processor : std::uint8_t {
    arm9,       ///< A Communicator's: ARMv4T, with a system of Thumb code.
    arm710t,    ///< A Series 5mx's or Revo's: ARMv4T, with a system of ARM code.
    strongarm,  ///< A Series 7's: ARMv4, which has no Thumb state and no `bx`.
};

/// What the processor turns to while it runs a program. Whatever these throw comes out of `Cpu::run`.
class Supervisor {
public:
    virtual ~Supervisor() = default;

    /// The program has reached that entry point of the system. Gives the address at which it goes on, or
    /// nothing to end the run.
    virtual std::optional<Address> enter_system(std::size_t entry) = 0;
    /// The count of instructions is about to pass its limit. This must lower the count, or throw.
    virtual void interrupt() = 0;
};

/// r0 to r15. Here pc is the address of an instruction itself.
struct Registers : std::array<Word, 16> {
    Word& operator[](Register name) { return at(static_cast<std::size_t>(name)); }
    Word operator[](Register name) const { return at(static_cast<std::size_t>(name)); }
};

/// A processor in user mode, which runs one program's code.
class Cpu {
public:
    /// The system is a row of entry points. On Series 80 they are Thumb code, so that only a `bx` reaches
    /// one.
    static constexpr Address rom_base = Memory::ram_end;
    static constexpr Address rom_entry(std::size_t index, System system) {
        return rom_base + static_cast<Address>(index) * 4 + (system == System::series80 ? 1 : 0);
    }

    virtual ~Cpu() = default;

    virtual Word get(Register name) const = 0;
    virtual void set(Register name, Word value) = 0;

    /// Runs from `start` until `supervisor` ends the run, and adds each instruction to `count`. Throws a
    /// `Fault` if the program does anything wrong.
    virtual void run(Address start, Supervisor& supervisor, std::uint64_t& count, std::uint64_t limit) = 0;

    /// As they were at the instruction that ended the last run. In a system call, that is the call.
    virtual Registers last_registers() const = 0;

    /// The counts since the last call.
    virtual BlockCounts take_block_counts() = 0;
};

/// `code` is mapped in `memory` already, and both must outlive the processor.
/// Throws `std::runtime_error`, saying what to install, if Unicorn is absent.
std::unique_ptr<Cpu> make_cpu(Processor processor, const Memory& memory, std::span<const std::uint8_t> code);

}  // namespace clamshell::eka1
