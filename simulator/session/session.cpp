#include "simulator/session/session.hpp"

#include <random>

#include "simulator/screen/image.hpp"
#include "simulator/session/overwrite_guard.hpp"
#include "simulator/session/trace.hpp"
#include "terminal/output.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

/// How long a window's opening is put off for a pipe that has said nothing yet.
constexpr Milliseconds opening_patience = 500;

}  // namespace

Session::Session(Options options, std::ostream& out, std::ostream& err)
    : options_(std::move(options)),
      out_(out),
      err_(err),
      seed_(options_.seed ? *options_.seed : std::random_device{}()) {}

bool Session::play() {
    guard_recording(options_);
    open_script();
    if (options_.state_folder) {
        file_storage_.emplace(
            folder_at(*options_.state_folder),
            [this](const std::string& problem) { complain(err_, problem); }, options_.program);
    }
    apply_opening_lines();
    check_start();
    add_window();
    add_player();
    if (options_.record) {
        recording_.rdbuf(&recording_file_.emplace(*options_.record, out_, err_));
        console_ = &recorder_.emplace(*console_, recording_, paste_keeper());
    }
    run();
    if (window_ && display_was_lost()) {
        throw std::runtime_error("the connection to the display was lost");
    }
    return !recording_file_ || !recording_file_->failed();
}

void Session::finish_script() {
    if (player_) {
        player_->throw_if_failed();
        player_->look_at_last_frame();
    }
}

DriveMap Session::drives() const {
    DriveMap drives = options_.drives;
    if (file_storage_ && options_.state_folder) {
        drives.emplace('C', *options_.state_folder / "drive-c");
    }
    return drives;
}

void Session::open_script() {
    if (const auto& file = options_.script) {
        if (*file == "-" && input_is_terminal()) {
            complain(err_, "type script commands, such as key m or state; Ctrl+D ends them");
        }
        source_ = open_source(*file);
        script_.emplace(*source_, *file == "-" ? "standard input" : file->string());
    }
}

void Session::keep_save_in_memory(MemoryStorage storage) {
    memory_storage_ = std::move(storage);
    file_storage_.reset();
}

/// A recording knows how it began, so it overrules the command line.
void Session::apply_opening_lines() {
    if (!script_) {
        return;
    }
    const Opening opening =
        script_->read_opening(options_.headless ? std::nullopt : std::optional(opening_patience));
    options_.device = opening.device.value_or(options_.device);
    seed_ = opening.seed.value_or(seed_);
    options_.date = opening.date ? opening.date : options_.date;
    if (opening.storage) {
        keep_save_in_memory(*opening.storage);
    }
    if (opening.start) {
        try {
            take_start(*opening.start);
        } catch (const UsageError& error) {
            throw UsageError(opening.start_place + error.what());
        }
    }
}

void Session::add_window() {
    if (options_.headless) {
        return;
    }
    options_.window.date = options_.date;
    window_ = open_window(options_.device, options_.window);
    stop_watcher_.emplace(request_window_close);
    console_ = window_.get();
}

void Session::add_player() {
    if (!script_) {
        return;
    }
    Stage stage{.device = options_.device,
                .date = options_.date,
                .window = window_.get(),
                .stop_requested = stop_requested};
    stage.save_screenshot = [this](const std::string& file, const Surface& screen) {
        guard_screenshot(options_, with_home(file));
        write_png(with_home(file), to_image(screen));
    };
    if (!options_.package) {
        stage.print_state = [this] { print_state(); };
    } else {
        stage.warn_of_paste = [this](const std::string& warning) { complain(err_, warning); };
    }
    console_ = &player_.emplace(*script_, stage);
}

/// Put off until the program asks for its save or waits, so that a package that cannot start changes no file.
void Session::begin_writing() {
    if (std::exchange(writing_, true)) {
        return;
    }
    if (recorder_) {
        recorder_->write_opening(options_.device, seed_, start_words(), MemoryStorage::copy_of(storage()));
        recording_file_->create();
    }
    if (const std::optional<MemoryStorage> stand_in = prepare(storage())) {
        keep_save_in_memory(*stand_in);
    }
}

ReadResult Session::read(std::span<std::uint8_t> into) {
    begin_writing();
    return storage().read(into);
}

StorageStatus Session::change_save(const std::function<StorageStatus()>& change) {
    begin_writing();
    StorageStatus status = player_ ? player_->outcome_of_saving() : StorageStatus::ok;
    if (status == StorageStatus::ok) {
        status = change();
    }
    if (recorder_) {
        recorder_->note_outcome(status);
    }
    return status;
}

void Session::take_start(const std::string& words) {
    if (!words.empty()) {
        throw UsageError("start chooses one of Clamshell's games, and this is " + options_.program);
    }
}

void Session::print_state() {
    if (host_ == nullptr) {
        throw UsageError(script_->locate("the program has closed, so it has no state"));
    }
    print(out_, host_->state_line() + "\n");
}

void Session::run_native(const std::function<void(Host&)>& main) {
    begin_writing();
    Tracer tracer(*console_, err_);
    NativeHost host(options_.trace ? tracer : *console_, *this, options_.device, seed_);
    host_ = &host;
    main(host);
    host_ = nullptr;
    finish_script();
}

}  // namespace clamshell::sim
