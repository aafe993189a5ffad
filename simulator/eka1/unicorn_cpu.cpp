#include <unicorn/unicorn.h>

#include <exception>
#include <optional>
#include <utility>
#include <vector>

#include "epoc/formats/bytes.hpp"
#include "simulator/eka1/cpu.hpp"
#include "simulator/eka1/shared_library.hpp"

namespace clamshell::eka1 {
namespace {

/// Unicorn is 19 MiB of library, so it is loaded only when a package runs.
class Unicorn {
    SharedLibrary library_{{"libunicorn.so.2", "libunicorn.2.dylib"},
                           "cannot run ARM packages: install Unicorn 2 (Debian: libunicorn2)"};

public:
#define CLAMSHELL_IMPORT(name) \
    decltype(uc_##name)* const name = library_.find<decltype(uc_##name)>("uc_" #name)
    CLAMSHELL_IMPORT(open);
    CLAMSHELL_IMPORT(close);
    CLAMSHELL_IMPORT(ctl);
    CLAMSHELL_IMPORT(strerror);
    CLAMSHELL_IMPORT(reg_read);
    CLAMSHELL_IMPORT(reg_write);
    CLAMSHELL_IMPORT(mem_map);
    CLAMSHELL_IMPORT(mem_write);
    CLAMSHELL_IMPORT(mmio_map);
    CLAMSHELL_IMPORT(hook_add);
    CLAMSHELL_IMPORT(emu_start);
    CLAMSHELL_IMPORT(emu_stop);
#undef CLAMSHELL_IMPORT
};

const Unicorn& unicorn() {
    static const Unicorn library;
    return library;
}

void check(uc_err status) {
    if (status != UC_ERR_OK) {
        throw std::runtime_error(std::string("Unicorn failed: ") + unicorn().strerror(status));
    }
}

constexpr Word page_size = 0x1000;
constexpr Word user_mode = 0x10;
constexpr Word thumb_state = 0x20;

int unicorn_name(Register name) {
    switch (name) {
    case Register::sp:
        return UC_ARM_REG_SP;
    case Register::lr:
        return UC_ARM_REG_LR;
    case Register::flags:
        return UC_ARM_REG_APSR_NZCV;
    default:
        return UC_ARM_REG_R0 + static_cast<int>(name);
    }
}

/// Turns a member function into one of Unicorn's callbacks, whose last argument is the object.
template <auto Method>
struct Callback;

template <typename Object, typename Result, typename... Arguments, Result (Object::*Method)(Arguments...)>
struct Callback<Method> {
    static Result call(uc_engine* /*engine*/, Arguments... arguments, void* object) {
        return (static_cast<Object*>(object)->*Method)(arguments...);
    }
};

/// No exception may cross Unicorn's frames, so a callback keeps it and `run` throws it.
class UnicornCpu final : public Cpu {
public:
    UnicornCpu(Processor processor, const Memory& memory, std::span<const std::uint8_t> code)
        : processor_(processor), memory_(memory), code_size_(code.size()), blocks_(code.size() / 2 + 1) {
        uc_engine* engine = nullptr;
        check(unicorn().open(UC_ARCH_ARM, UC_MODE_ARM, &engine));
        engine_.reset(engine);
        // Unicorn has no ARM710T, whose instructions are those of the Communicators' TI925T.
        check(unicorn().ctl(engine, static_cast<uc_control_type>(UC_CTL_WRITE(UC_CTL_CPU_MODEL, 1U)),
                            processor == Processor::strongarm ? UC_CPU_ARM_SA1100 : UC_CPU_ARM_TI925T));
        check(unicorn().reg_write(engine, UC_ARM_REG_CPSR, &user_mode));

        map_code(Memory::code_base, code);
        epoc::ByteWriter rom;
        while (rom.size() < page_size) {
            rom.u32(jump_to_r12());
        }
        map_code(rom_base, rom.bytes());

        // As a device, RAM takes stores three times as fast: Unicorn searches its own for code at each one.
        check(unicorn().mmio_map(engine, 0, Memory::ram_end, Callback<&UnicornCpu::load>::call, this,
                                 Callback<&UnicornCpu::store>::call, this));
        hook<&UnicornCpu::enter_block>(UC_HOOK_BLOCK);
        hook<&UnicornCpu::note_instruction>(UC_HOOK_CODE, Memory::code_base, Memory::code_base + code_size_);
        hook<&UnicornCpu::check_access>(UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE);
        hook<&UnicornCpu::refuse_access>(UC_HOOK_MEM_INVALID);
    }

    Word get(Register name) const override { return read(unicorn_name(name)); }

    void set(Register name, Word value) override {
        check(unicorn().reg_write(engine_.get(), unicorn_name(name), &value));
    }

    void run(Address start, Supervisor& supervisor, std::uint64_t& count, std::uint64_t limit) override {
        constexpr Address never_reached = 0xFFFF'FFFF;
        supervisor_ = &supervisor;
        count_ = &count;
        limit_ = limit;
        stopped_ = false;
        const uc_err status = unicorn().emu_start(engine_.get(), start, never_reached, 0, 0);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (stopped_) {
            return;
        }
        keep_registers();
        require(status != UC_ERR_INSN_INVALID, "illegal-instruction",
                processor_ == Processor::strongarm ? "a StrongARM has no such instruction"
                                                   : "ARMv4T has no such instruction");
        require(status != UC_ERR_EXCEPTION, "illegal-instruction", "a software interrupt or other trap");
        check(status);
        throw Fault("illegal-instruction", "the processor halted");
    }

    Registers last_registers() const override { return last_registers_; }

    BlockCounts take_block_counts() override {
        BlockCounts counts;
        for (std::size_t index = 0; index < blocks_.size(); ++index) {
            if (blocks_[index].instructions != 0) {
                counts[static_cast<Word>(index * 2)] = std::exchange(blocks_[index].instructions, 0);
            }
        }
        return counts;
    }

private:
    struct Block {
        std::uint64_t instructions = 0;
        int width_log2 = 0;  ///< Of its instructions, in bytes; 0 until it has run.
    };

    struct Close {
        void operator()(uc_engine* engine) const { unicorn().close(engine); }
    };

    void map_code(Address base, std::span<const std::uint8_t> bytes) {
        const std::size_t size = (bytes.size() / page_size + 1) * page_size;
        check(unicorn().mem_map(engine_.get(), base, size, UC_PROT_READ | UC_PROT_EXEC));
        check(unicorn().mem_write(engine_.get(), base, bytes.data(), bytes.size()));
    }

    template <auto Method>
    void hook(int events, std::uint64_t first = 1, std::uint64_t last = 0) {
        uc_hook handle = 0;
        check(unicorn().hook_add(engine_.get(), &handle, events,
                                 reinterpret_cast<void*>(&Callback<Method>::call), this, first, last));
    }

    bool has_thumb_system() const { return processor_ == Processor::arm9; }
    bool in_thumb_state() const { return (read(UC_ARM_REG_CPSR) & thumb_state) != 0; }

    /// Each entry point is this one instruction, so a system call need not leave Unicorn, which is slow.
    Word jump_to_r12() const {
        constexpr Word thumb_bx = 0x4760'4760;
        constexpr Word arm_bx = 0xE12F'FF1C;
        constexpr Word arm_mov = 0xE1A0'F00C;
        return has_thumb_system() ? thumb_bx : processor_ == Processor::strongarm ? arm_mov : arm_bx;
    }

    Word read(int name) const {
        Word value = 0;
        unicorn().reg_read(engine_.get(), name, &value);
        return value;
    }

    void keep_registers() {
        for (int index = 0; index < static_cast<int>(Register::pc); ++index) {
            last_registers_[Register::r0 + index] = get(Register::r0 + index);
        }
        last_registers_[Register::pc] = instruction_;
    }

    void stop(const std::exception_ptr& failure = nullptr) {
        if (!std::exchange(stopped_, true)) {
            failure_ = failure;
            keep_registers();
        }
        unicorn().emu_stop(engine_.get());
    }

    void stop(const Fault& fault) { stop(std::make_exception_ptr(fault)); }

    /// Without this, Unicorn knows only where the block began.
    void note_instruction(std::uint64_t address, std::uint32_t /*size*/) {
        instruction_ = static_cast<Address>(address);
    }

    void enter_block(std::uint64_t wide_address, std::uint32_t size) {
        const auto address = static_cast<Address>(wide_address);
        try {
            if (stopped_) {
                stop();
            } else if (address - Memory::code_base < code_size_) {
                count_block(address, size);
            } else {
                leave_code(address);
            }
        } catch (...) {
            stop(std::current_exception());
        }
    }

    /// A block has no branch but its last instruction, so counting by the block is exact.
    void count_block(Address address, Word size) {
        Block& block = blocks_[(address - Memory::code_base) / 2];
        if (block.width_log2 == 0) {
            block.width_log2 = in_thumb_state() ? 1 : 2;
        }
        if (address != instruction_ + 4) {
            latest_jump_ = instruction_;
        }
        const Word count = size >> block.width_log2;
        if (*count_ + count > limit_) {
            instruction_ = address;
            supervisor_->interrupt();
        }
        *count_ += count;
        block.instructions += count;
    }

    void leave_code(Address address) {
        if (address - rom_base >= page_size || address % 4 != 0) {
            throw wild_jump(address);
        }
        require(in_thumb_state() == has_thumb_system(), "no-interworking",
                "the system was entered in the wrong state; only bx changes state");
        // Unless the latest instruction was the call itself, it ended a thunk that the call jumped to.
        if (get(Register::lr) != instruction_ + 4 && latest_jump_ != 0) {
            instruction_ = latest_jump_;
        }
        if (const std::optional<Address> next = supervisor_->enter_system((address - rom_base) / 4)) {
            set(Register::r12, *next);
        } else {
            stop();
        }
    }

    static Fault wild_jump(Address address) {
        return {"bad-pointer", "jump to " + epoc::hex(address) + " (KERN-EXEC 3)"};
    }

    /// Unicorn would let an unaligned access through, as a modern processor does.
    void check_access(uc_mem_type type, std::uint64_t wide_address, int wide_size, std::int64_t /*value*/) {
        const auto address = static_cast<Address>(wide_address);
        const auto size = static_cast<Word>(wide_size);
        const Access access = type == UC_MEM_WRITE ? Access::write : Access::read;
        if ((address & (size - 1)) != 0 || memory_.find(address, size, access) == nullptr) {
            stop(memory_.diagnose(address, size, access, get(Register::sp)));
        }
    }

    bool refuse_access(uc_mem_type type, std::uint64_t wide_address, int size, std::int64_t /*value*/) {
        const auto address = static_cast<Address>(wide_address);
        const bool writes = type == UC_MEM_WRITE_UNMAPPED || type == UC_MEM_WRITE_PROT;
        stop(type == UC_MEM_FETCH_UNMAPPED || type == UC_MEM_FETCH_PROT
                 ? wild_jump(address)
                 : memory_.diagnose(address, static_cast<Word>(size), writes ? Access::write : Access::read,
                                    get(Register::sp)));
        return false;
    }

    std::uint64_t load(std::uint64_t address, unsigned size) {
        std::uint64_t value = 0;
        if (const std::uint8_t* bytes = memory_.find(static_cast<Address>(address), size, Access::read)) {
            for (unsigned index = 0; index < size; ++index) {
                value |= std::uint64_t{bytes[index]} << (8 * index);
            }
        }
        return value;
    }

    void store(std::uint64_t address, unsigned size, std::uint64_t value) {
        if (std::uint8_t* bytes = memory_.find(static_cast<Address>(address), size, Access::write)) {
            for (unsigned index = 0; index < size; ++index) {
                bytes[index] = static_cast<std::uint8_t>(value >> (8 * index));
            }
        }
    }

    Processor processor_;
    const Memory& memory_;
    std::size_t code_size_;
    std::vector<Block> blocks_;  ///< One for each halfword of the code.
    std::unique_ptr<uc_engine, Close> engine_;
    Supervisor* supervisor_ = nullptr;
    std::uint64_t* count_ = nullptr;
    std::uint64_t limit_ = 0;
    Address instruction_ = 0;
    Address latest_jump_ = 0;
    bool stopped_ = false;
    Registers last_registers_{};
    std::exception_ptr failure_;
};

}  // namespace

std::unique_ptr<Cpu> make_cpu(Processor processor, const Memory& memory, std::span<const std::uint8_t> code) {
    return std::make_unique<UnicornCpu>(processor, memory, code);
}

}  // namespace clamshell::eka1
