#pragma once

#include <memory>
#include <tuple>

#include "simulator/eka1/bitmap_server.hpp"
#include "simulator/eka1/cpu.hpp"
#include "simulator/eka1/exports.hpp"
#include "simulator/eka1/file_server.hpp"
#include "simulator/eka1/framework.hpp"
#include "simulator/eka1/kernel.hpp"
#include "simulator/eka1/loader.hpp"
#include "simulator/eka1/window_server.hpp"

namespace clamshell::eka1 {

/// One running program, with its processor and its connections to the system.
class Process final : private Supervisor {
public:
    Process(Phone& phone, const Executable& program);

    /// Runs an EXE, or a launcher as the application framework would, until it has exited cleanly.
    void run();

    /// The part that serves a system call.
    template <typename Server>
    Server& server() {
        return std::get<Server&>(std::tie(*this, thread_, kernel_, files_, bitmaps_, windows_, framework_));
    }

    // The calls that stop the thread.
    void wait_for_any_request();
    void wait_for_request(Address status);
    /// A flush with nothing drawn is taken for a look at the keyboard, which makes no other call.
    void flush(Address session);
    void exit(Int code);

    /// Calls a function of the program, and serves the system until it returns. Nothing if it exits instead.
    std::optional<Word> call(Address function, Word first = rubbish_word);

    struct Arrival {
        const Export* function;  ///< Null if it came back instead.
        Word first;              ///< r0.
    };
    /// Runs a function of the program only as far as its first system call.
    Arrival follow(Address function, Word first);

private:
    void run_to_exit();
    Fault with_place(const Fault& fault) const;
    void enter(Address function, Word first);
    std::optional<Address> enter_system(std::size_t entry) override;
    void interrupt() override;
    /// Lets the window, the keyboard and the timers go on while a console program calculates.
    void look_around();
    void count_towards_endless_loop(const Export& function);
    bool is_console_program() const { return program_.image.uids.uid2 == epoc::uid::console_program; }
    Word serve(const Export& function);
    Word fail(const Export& function, const CallFailure& failure, const Arguments& arguments);
    void scramble();
    void sleep();
    /// Returns whether the player did anything.
    bool listen(std::optional<Milliseconds> timeout, bool for_frame);
    void measure_memory();
    void take_profile();

    Phone& phone_;
    const Executable& program_;
    Memory memory_;
    LoadedImage image_;
    std::unique_ptr<Cpu> cpu_;
    Thread thread_;
    Kernel kernel_;
    FileServer files_;
    BitmapServer bitmaps_;
    WindowServer windows_;
    Framework framework_;

    /// An allocation for which the heap had no room.
    struct Refusal {
        Word size;
        std::uint64_t instructions;  ///< That had run by then.
    };

    std::optional<Refusal> latest_refusal_;
    /// False once the program has returned or asked to exit, when no instruction of its own is at fault.
    bool running_ = false;
    const Export* serving_ = nullptr;
    bool following_ = false;
    std::size_t latest_entry_ = 0;
    bool exited_ = false;
    Word noise_ = rubbish_word;
};

}  // namespace clamshell::eka1
