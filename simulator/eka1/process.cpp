#include "simulator/eka1/process.hpp"

#include <algorithm>

#include "simulator/eka1/call_list.hpp"
#include "simulator/eka1/panic.hpp"

namespace clamshell::eka1 {
namespace {

constexpr int saved_registers = 8;  // r4 to r11.

/// System code runs on its caller's stack. How much it needs is not known; this is a modest guess.
constexpr Word system_stack = 512;

/// Catches a loop of system calls long before the count of instructions would.
constexpr int most_calls_in_a_step = 100'000;

/// How often the model looks at the keyboard for a console program that does not.
constexpr std::uint64_t instructions_between_looks = 1'000'000;
constexpr int calls_between_looks = 2'000;

/// A bad pointer within this many instructions of a failed allocation may well be its result.
constexpr std::uint64_t soon_after_refusal = 1'000'000;

bool is_heap_call(const Export& function) {
    return function.name == "User::Alloc" || function.name == "User::Free" ||
           function.name == "User::ReAlloc";
}

Fault endless_loop() {
    return {"endless-loop", "the program has stopped looking at the keyboard"};
}

Word sentinel_for(int saved_register) {
    return rubbish_word + static_cast<Word>(saved_register);
}

}  // namespace

Process::Process(Phone& phone, const Executable& program)
    : phone_(phone),
      program_(program),
      memory_(phone.system(), program.image.heap_max),
      image_(program.image, memory_, phone.system()),
      cpu_(make_cpu(phone.processor(), memory_, image_.code())),
      thread_(memory_, phone.system()),
      kernel_(phone, thread_),
      files_(phone.drives(), thread_),
      bitmaps_(thread_),
      windows_(phone, thread_, bitmaps_),
      framework_(phone, *this, thread_, program) {}

void Process::run() {
    try {
        run_to_exit();
    } catch (const Fault& fault) {
        throw fault.has_place() ? fault : with_place(fault);
    }
    measure_memory();
    take_profile();
    RunReport& report = phone_.report();
    report.peak_stack = std::max(report.peak_stack, image_.stack_used());
}

Fault Process::with_place(const Fault& fault) const {
    const StoppedProgram stopped{program_.image, memory_, cpu_->last_registers(), fault.blamed_call};
    const std::string caller =
        serving_ != nullptr && !fault.blamed_call ? std::string(serving_->name) + ", from " : "";
    const bool heap_was_full = fault.is("bad-pointer") && latest_refusal_ &&
                               phone_.instructions() - latest_refusal_->instructions < soon_after_refusal;
    Fault placed = fault.at(
        caller + program_.name() + " near " + epoc::hex(stopped.place()),
        heap_was_full ? "; shortly before, " + full_heap_text(latest_refusal_->size, memory_.heap()) : "");
    // The ELF file beside a package is not the launcher's.
    if (running_ && !fault.is("power-cut") && !program_.image.is_dll()) {
        placed.details = list_calls(stopped, phone_.elf_file());
    }
    return placed;
}

void Process::run_to_exit() {
    const epoc::E32Image& image = program_.image;
    phone_.count_time_in_instructions(is_console_program());
    const std::optional<Word> result = call(Memory::code_base + image.entry_point);
    if (result && image.is_dll()) {
        require(*result == 0, "launch-failed", "the library's entry point refused to load");
        framework_.start_application();
    } else if (result) {
        exit(static_cast<Int>(*result));
    }
}

void Process::enter(Address function, Word first) {
    for (int index = 0; index < saved_registers; ++index) {
        cpu_->set(Register::r4 + index, sentinel_for(index));
    }
    scramble();
    cpu_->set(Register::r0, first);
    cpu_->set(Register::sp, image_.stack_top());
    cpu_->set(Register::lr, Cpu::rom_entry(system_exports().size(), phone_.system()));
    running_ = true;
    cpu_->run(function, *this, phone_.step().instructions,
              is_console_program() ? instructions_between_looks : phone_.options().longest_step);
    running_ = false;
}

Process::Arrival Process::follow(Address function, Word first) {
    following_ = true;
    enter(function, first);
    following_ = false;
    return {latest_entry_ < system_exports().size() ? &system_exports()[latest_entry_] : nullptr,
            cpu_->get(Register::r0)};
}

std::optional<Word> Process::call(Address function, Word first) {
    enter(function, first);
    if (exited_) {
        return std::nullopt;
    }
    for (int index = 0; index < saved_registers; ++index) {
        require(cpu_->get(Register::r4 + index) == sentinel_for(index), "clobbered-register",
                "the program did not preserve r" + std::to_string(4 + index));
    }
    require(cpu_->get(Register::sp) == image_.stack_top(), "clobbered-register",
            "the program did not preserve sp");
    return cpu_->get(Register::r0);
}

std::optional<Address> Process::enter_system(std::size_t entry) {
    const std::span<const Export> exports = system_exports();
    latest_entry_ = entry;
    if (following_ || entry == exports.size()) {
        return std::nullopt;
    }
    require(entry < exports.size(), "bad-pointer", "jump into the middle of the system");
    const Address caller = cpu_->get(Register::lr);
    const Word result = serve(exports[entry]);
    if (exited_) {
        return std::nullopt;
    }
    scramble();
    cpu_->set(Register::r0, result);
    return caller;
}

void Process::interrupt() {
    if (!is_console_program()) {
        throw endless_loop();
    }
    look_around();
}

void Process::look_around() {
    take_profile();
    require(phone_.instructions_since_close() <= phone_.options().longest_step, "not-responding",
            "the program was told to close and went on calculating, so it was ended");
    // A console repeats the close command for ever.
    std::optional<Event> event;
    do {
        event = phone_.sleep(0, false);
        if (event) {
            windows_.post_to_busy_program(*event);
        }
    } while (event && *event != Event::system(SystemCommand::close));
    windows_.signal();
    kernel_.expire_due_timers();
}

void Process::count_towards_endless_loop(const Export& function) {
    if (is_heap_call(function)) {
        return;
    }
    if (is_console_program()) {
        if (phone_.count_call_in_step() > calls_between_looks) {
            look_around();
        }
    } else if (function.dll != Dll::efsrv && phone_.count_call_in_step() > most_calls_in_a_step) {
        throw endless_loop();
    }
}

/// Spoils every register that a function need not preserve, but for r0.
void Process::scramble() {
    for (const Register name :
         {Register::flags, Register::r1, Register::r2, Register::r3, Register::r12, Register::lr}) {
        noise_ = noise_ * 1'664'525 + 1'013'904'223;
        cpu_->set(name, noise_);
    }
}

Word Process::serve(const Export& function) {
    serving_ = &function;
    const Address stack = cpu_->get(Register::sp);
    if (stack < image_.stack_base() + system_stack) {
        throw memory_.diagnose(stack - system_stack, system_stack, Access::write, stack);
    }
    memory_.bytes(stack - system_stack, system_stack, Access::write, 4);
    const Arguments arguments{cpu_->get(Register::r0), cpu_->get(Register::r1), cpu_->get(Register::r2),
                              cpu_->get(Register::r3),
                              stack < image_.stack_top() ? memory_.word(stack) : rubbish_word};
    if (function.dll == Dll::ws32) {
        bitmaps_.require_unlocked();
    }
    count_towards_endless_loop(function);
    const CallFailure* const failure = phone_.count_call(function);
    const Word result =
        failure != nullptr ? fail(function, *failure, arguments) : function.handler.serve(*this, arguments);
    windows_.signal();
    if (is_console_program()) {
        kernel_.expire_due_timers();
    }
    if (const std::optional<Word> size = memory_.heap().take_refusal()) {
        latest_refusal_ = {*size, phone_.instructions()};
    }
    measure_memory();
    serving_ = nullptr;
    return result;
}

Word Process::fail(const Export& function, const CallFailure& failure, const Arguments& arguments) {
    if (failure.manner == CallFailure::Manner::power_cut) {
        phone_.drives().cut_power();
        throw Fault("power-cut", "as asked");
    }
    if (failure.manner == CallFailure::Manner::short_write) {
        files_.write_half(arguments[0], arguments[1]);
    }
    const Int code = failure.error != error::none ? failure.error : function.likeliest_error;
    if (function.is_request) {
        thread_.begin_request(arguments[1]);
        thread_.complete_request(arguments[1], code);
    }
    return function.handler.returns_pointer ? 0 : static_cast<Word>(code);
}

void Process::wait_for_any_request() {
    bitmaps_.require_unlocked();
    while (thread_.signals() == 0) {
        sleep();
    }
    thread_.take_signal();
}

void Process::wait_for_request(Address status) {
    bitmaps_.require_unlocked();
    while (memory_.word(status) == Thread::pending) {
        require(thread_.is_outstanding(status), "deadlock", "nothing will complete that request");
        sleep();
    }
    require(thread_.signals() > 0, "stray-signal", "the request's signal was taken by an earlier wait");
    thread_.take_signal();
}

void Process::sleep() {
    const std::optional<Milliseconds> timeout = kernel_.time_until_timer();
    require(timeout || windows_.is_listening(), "deadlock", "no timer or event can wake the program");
    if (!listen(timeout, kernel_.waits_for_frame())) {
        kernel_.expire_first_timer();
    }
}

bool Process::listen(std::optional<Milliseconds> timeout, bool for_frame) {
    windows_.require_ready_to_sleep();
    take_profile();
    const std::optional<Event> event = phone_.sleep(timeout, for_frame);
    if (event) {
        windows_.post(*event);
        windows_.signal();
    }
    return event.has_value();
}

void Process::flush(Address session) {
    windows_.flush(session);
    if (!windows_.has_drawn() && windows_.is_listening() && thread_.signals() == 0) {
        listen(0, false);
    }
}

void Process::exit(Int code) {
    running_ = false;
    bitmaps_.require_unlocked();
    require(code == 0, "exit-code", std::to_string(code));
    thread_.require_nothing_left();
    exited_ = true;
}

void Process::measure_memory() {
    const std::size_t heap = std::max<std::size_t>(memory_.heap().in_use(), program_.image.heap_min);
    std::size_t& peak = phone_.report().peak_memory;
    peak = std::max(peak, image_.size() + heap + bitmaps_.bytes_in_use());
}

void Process::take_profile() {
    if (phone_.options().profile) {
        for (const auto& [offset, instructions] : cpu_->take_block_counts()) {
            phone_.step().profile[program_.image.code_base + offset] += instructions;
        }
    }
}

}  // namespace clamshell::eka1
