#pragma once

#include <functional>
#include <memory>
#include <ostream>

#include "simulator/options/options.hpp"
#include "simulator/posix/system.hpp"
#include "simulator/script/player.hpp"
#include "simulator/script/recorder.hpp"
#include "simulator/session/native_host.hpp"
#include "simulator/session/recording_file.hpp"
#include "simulator/storage/file_storage.hpp"

namespace clamshell::sim {

/// Connects a program to its storage and its console.
///
/// The consoles form a chain: the window, a script's player, the recorder, then the program. Each is
/// optional. The session is the program's storage too, since a failure to save shows on the screen: the
/// recorder must hear of it, and the player must bring it about.
class Session : protected Storage {
public:
    Session(Options options, std::ostream& out, std::ostream& err);
    virtual ~Session() = default;

    /// Returns once the program has saved and exited. Throws UsageError for a wrong script line, and
    /// std::runtime_error otherwise. Gives false if something failed that has been reported already.
    bool play();

protected:
    virtual void run() = 0;
    /// Obeys a script's `start` line. Throws UsageError.
    virtual void take_start(const std::string& words);
    /// What a recording's `start` line is to say.
    virtual std::string start_words() const { return {}; }
    virtual Recorder::Keep paste_keeper() const { return Recorder::keep_all; }
    /// Throws UsageError if the program cannot start as asked. Nothing has been opened or written yet.
    virtual void check_start() const {}
    /// Comes once, before the program first sees `save`. It may give a stand-in for that.
    virtual std::optional<MemoryStorage> prepare(Storage& /*save*/) { return std::nullopt; }

    /// Gives `main` a host, on which it is to run the event loop.
    void run_native(const std::function<void(Host&)>& main);
    void begin_writing();
    void finish_script();

    const Options& options() const { return options_; }
    /// Those of the command line. Failing that, drive C is beside the save, unless that is only in memory.
    DriveMap drives() const;
    std::uint32_t seed() const { return seed_; }
    Console& console() { return *console_; }
    std::ostream& err() { return err_; }

private:
    void open_script();
    void apply_opening_lines();
    void add_window();
    void add_player();
    void print_state();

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
    std::uint32_t seed_;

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
    Console* console_ = nullptr;        ///< The end of the chain.
    const NativeHost* host_ = nullptr;  ///< While the native program runs.
};

}  // namespace clamshell::sim
