#include "simulator/session/session.hpp"

#include <algorithm>
#include <random>

#include "simulator/posix/system.hpp"
#include "simulator/screen/image.hpp"
#include "simulator/script/player.hpp"
#include "simulator/script/recorder.hpp"
#include "simulator/session/launch_into_save.hpp"
#include "simulator/session/native_app.hpp"
#include "simulator/session/native_host.hpp"
#include "simulator/session/overwrite_guard.hpp"
#include "simulator/session/recording_file.hpp"
#include "simulator/session/trace.hpp"
#include "simulator/storage/file_storage.hpp"
#include "terminal/output.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

/// How long a window's opening is put off for a pipe that has said nothing yet.
constexpr Milliseconds opening_patience = 500;

/// The consoles form a chain: the window, a script's player, the recorder, then the program. Each is
/// optional. The session is the program's storage too, since a failure to save shows on the screen: the
/// recorder must hear of it, and the player must bring it about.
class Session final : Storage {
public:
    Session(Options options, std::ostream& out, std::ostream& err)
        : options_(std::move(options)), out_(out), err_(err) {}

    bool play();

private:
    void open_script();
    void apply_opening_lines();
    void add_window();
    void add_player();
    void begin_writing();

    void run_native();
    void run_package();
    void finish_script();

    ReadResult read(std::span<std::uint8_t> into) override;
    StorageStatus write(std::span<const std::uint8_t> bytes) override {
        return change_save([&] { return storage().write(bytes); });
    }
    StorageStatus set_aside() override {
        return change_save([&] { return storage().set_aside(); });
    }
    void lock() override { storage().lock(); }
    void unlock() override { storage().unlock(); }
    StorageStatus change_save(const std::function<StorageStatus()>& change);
    Storage& storage() { return file_storage_ ? static_cast<Storage&>(*file_storage_) : memory_storage_; }
    void keep_save_in_memory(MemoryStorage storage);

    Options options_;
    std::ostream& out_;
    std::ostream& err_;
    SignalCatcher signal_catcher_;
    std::uint32_t seed_ = options_.seed ? *options_.seed : std::random_device{}();

    std::optional<FileStorage> file_storage_;
    MemoryStorage memory_storage_;
    std::unique_ptr<Source> source_;
    std::optional<Script> script_;
    std::optional<RecordingFile> recording_file_;
    std::ostream recording_{nullptr};
    bool writing_ = false;

    std::unique_ptr<Console> window_;
    std::optional<StopWatcher> stop_watcher_;
    std::optional<Player> player_;
    std::optional<Recorder> recorder_;
    Console* console_ = nullptr;  ///< The end of the chain.
    std::shared_ptr<shell::App> app_;
};

bool Session::play() {
    open_script();
    if (options_.state_folder) {
        file_storage_.emplace(
            folder_at(*options_.state_folder),
            [this](const std::string& problem) { complain(err_, problem); }, options_.program);
    }
    apply_opening_lines();
    if (options_.launch.wants_game() && options_.program != FileStorage::own_program) {
        throw UsageError("the package holds " + options_.program + ", so no game can be chosen in it");
    }
    add_window();
    add_player();
    if (options_.record) {
        recording_.rdbuf(&recording_file_.emplace(*options_.record, out_, err_));
        console_ = &recorder_.emplace(*console_, recording_);
    }
    if (options_.package) {
        run_package();
    } else {
        run_native();
    }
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
            options_.launch = parse_launch(*opening.start, options_.launch_words);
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
        stage.print_state = [this] { print(out_, state_line(*app_) + "\n"); };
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
        const bool asks = options_.launch.ask_first && options_.launch.setup;
        recorder_->write_opening(options_.device, seed_, options_.launch_words + (asks ? " --ask" : ""),
                                 MemoryStorage::copy_of(storage()));
        recording_file_->create();
    }
    if (options_.package) {
        if (auto unwritten =
                launch_into_save(options_.launch, options_.device, seed_, *console_, storage(), err_)) {
            keep_save_in_memory(*unwritten);
        }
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

void Session::run_native() {
    begin_writing();
    Tracer tracer(*console_, err_);
    NativeHost host(options_.trace ? tracer : *console_, *this, options_.device, seed_);
    app_ = make_app(host, options_.launch);
    start_program(*app_);
    while (serve_event(host, *app_)) {
    }
    finish_program(*app_);
    finish_script();
    app_.reset();
}

void Session::run_package() {
    eka1::RunOptions run{.device = options_.device, .seed = seed_, .fail_call = options_.fail_call};
    run.on_step = [this](const eka1::Step& step) {
        begin_writing();
        if (options_.trace) {
            err_ << trace_line(step) + "\n" << std::flush;
        }
    };
    eka1::RunReport report = eka1::run_package(*options_.package, *console_, *this, run);
    finish_script();
    if (const auto& failure = run.fail_call; failure && report.calls[failure->call] < failure->occurrence) {
        complain(err_, "--fail-call had no effect: the count of calls to " + failure->call +
                           " reached only " + std::to_string(report.calls[failure->call]));
    }
}

}  // namespace

bool play(Options options, std::ostream& out, std::ostream& err) {
    if (!options.state_folder && !options.headless) {
        options.state_folder = default_state_folder();
    }
    options.program = FileStorage::own_program;
    guard_recording(options);
    if (options.package) {
        const auto [system, program] = eka1::facts_of(*options.package);
        options.program = program;
        const auto runs_it = [wanted = system](const Device& each) {
            return eka1::system_of(each) == wanted;
        };
        options.device =
            options.device_given ? options.device : *std::ranges::find_if(device_profiles, runs_it);
        guard_recording(options);  // Now its save is known too.
    }
    return Session(std::move(options), out, err).play();
}

}  // namespace clamshell::sim
