#include "simulator/storage/file_storage.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "simulator/storage/memory_storage.hpp"
#include "tests/simulator/storage/faulty_folder.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::sim {
namespace {

namespace fs = std::filesystem;
using test::Fault;
using test::read_file;
using test::write_file;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string old_save = "the old save";
const std::string new_save = "a new and longer save";

Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

class FileStorageTest : public testing::Test {
protected:
    FileStorage open(std::unique_ptr<Folder> where) {
        return {std::move(where), [this](const std::string& problem) { complaints.push_back(problem); }};
    }
    FileStorage open() { return open(folder_at(folder)); }
    FileStorage open(Fault& fault) { return open(std::make_unique<test::FaultyFolder>(folder, fault)); }

    void start_with(const std::string& bytes) {
        fs::remove_all(folder);
        fs::create_directories(folder);
        write_file(save, bytes);
        if (linked) {
            fs::remove_all(synced.parent_path());
            fs::create_directory(synced.parent_path());
            fs::rename(save, synced);
            fs::create_symlink("../../synced/games.dat", save);
        }
        complaints.clear();
    }

    /// Calls `trial` with each kind of fault at each step in turn. Returns the most steps that it took.
    template <class Trial>
    int with_every_fault(Trial trial) {
        int most = 0;
        for (Fault kind : {Fault{.error = std::nullopt}, Fault{.error = std::errc::io_error},
                           Fault{.lasting = true, .error = std::errc::no_space_on_device}}) {
            for (kind.first_step = 1;; ++kind.first_step) {
                SCOPED_TRACE(testing::Message() << "step " << kind.first_step << (kind.error ? "" : ", cut"));
                start_with(old_save);
                Fault fault = kind;
                trial(fault);
                if (!fault.struck()) {
                    most = std::max(most, fault.steps_taken);
                    break;
                }
            }
        }
        return most;
    }

    test::ScratchFolder scratch;
    fs::path folder = scratch / "mes jeux/état ü";
    fs::path save = folder / "Clamshell.sav";
    fs::path synced = scratch / "synced/games.dat";
    bool linked = false;  ///< Whether the save starts as a link to `synced`.
    std::vector<std::string> complaints;
};

TEST_F(FileStorageTest, MakesItsFolderAndLeavesOnlyTheSave) {
    FileStorage storage = open();
    EXPECT_EQ(storage.read({}).status, StorageStatus::missing);
    EXPECT_EQ(storage.write(bytes_of(new_save)), StorageStatus::ok);
    EXPECT_EQ(storage.write(bytes_of(old_save)), StorageStatus::ok);
    EXPECT_EQ(MemoryStorage::copy_of(storage).save, bytes_of(old_save));
    EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator(folder), {}), ElementsAre(save));
    EXPECT_THAT(complaints, ElementsAre());
}

TEST_F(FileStorageTest, AFaultAtAnyStepOfSavingLeavesTheOldSaveOrTheNew) {
    const auto trial = [&](Fault& fault) {
        try {
            FileStorage storage = open(fault);
            const MemoryStorage loaded = MemoryStorage::copy_of(storage);
            EXPECT_EQ(loaded.save.value_or(bytes_of(old_save)), bytes_of(old_save));
            const bool saved = storage.write(bytes_of(new_save)) == StorageStatus::ok;
            EXPECT_EQ(read_file(save), saved ? new_save : old_save);
            EXPECT_TRUE(saved || !complaints.empty());
            EXPECT_TRUE(loaded.save || !saved) << "a save that nobody has read was replaced";
        } catch (const test::PowerCut&) {
            EXPECT_THAT(read_file(save), testing::AnyOf(old_save, new_save));
        }
        EXPECT_EQ(open().write(bytes_of("later")), StorageStatus::ok);
        EXPECT_EQ(read_file(save), "later");
        EXPECT_EQ(fs::is_symlink(save), linked);
    };
    EXPECT_GT(with_every_fault(trial), 15);
    linked = true;
    EXPECT_GT(with_every_fault(trial), 15);
}

TEST_F(FileStorageTest, AFaultAtAnyStepOfSettingAsideLosesNoFile) {
    const int steps = with_every_fault([&](Fault& fault) {
        write_file(folder / "Clamshell.bad", "earlier");
        try {
            const bool moved = open(fault).set_aside() == StorageStatus::ok;
            EXPECT_NE(fs::exists(save), moved);
        } catch (const test::PowerCut&) {
            // The files below must outlive this too.
        }
        EXPECT_EQ(read_file(fs::exists(save) ? save : folder / "Clamshell.bad2"), old_save);
        EXPECT_EQ(read_file(folder / "Clamshell.bad"), "earlier");
    });
    EXPECT_GT(steps, 4);
}

TEST_F(FileStorageTest, NamesTheCauseOnceAndRecoversWithTheDisk) {
    for (const auto& [error, status] : {std::pair{std::errc::no_space_on_device, StorageStatus::disk_full},
                                        {std::errc::read_only_file_system, StorageStatus::read_only},
                                        {std::errc::permission_denied, StorageStatus::read_only},
                                        {std::errc::io_error, StorageStatus::failed}}) {
        start_with(old_save);
        Fault fault{.first_step = 2, .lasting = true, .error = error};
        FileStorage storage = open(fault);
        EXPECT_EQ(storage.write(bytes_of(new_save)), status);
        EXPECT_EQ(storage.write(bytes_of(new_save)), status);
        EXPECT_THAT(complaints, ElementsAre(HasSubstr(std::make_error_code(error).message())));
        fault.lasting = false;
        EXPECT_EQ(storage.write(bytes_of(new_save)), StorageStatus::ok);
    }
}

TEST_F(FileStorageTest, ASecondCopyWritesExceptWhileTheFirstHoldsTheLock) {
    start_with(old_save);
    FileStorage first = open();
    FileStorage second = open();
    first.lock();
    EXPECT_EQ(first.write(bytes_of(new_save)), StorageStatus::ok);
    EXPECT_EQ(MemoryStorage::copy_of(second).save, bytes_of(new_save));
    EXPECT_EQ(second.write(bytes_of("too soon")), StorageStatus::in_use);
    EXPECT_EQ(second.set_aside(), StorageStatus::in_use);
    EXPECT_EQ(read_file(save), new_save);
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("another program has locked")));

    first.unlock();
    EXPECT_EQ(second.write(bytes_of("second")), StorageStatus::ok);
    EXPECT_EQ(first.write(bytes_of("first")), StorageStatus::ok);
}

TEST_F(FileStorageTest, KeepsTheSavesModeAndWritesThroughALink) {
    constexpr fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
    for (const bool link : {false, true}) {
        linked = link;
        start_with(old_save);
        fs::permissions(save, mode);
        EXPECT_EQ(open().write(bytes_of(new_save)), StorageStatus::ok);
        EXPECT_EQ(read_file(linked ? synced : save), new_save);
        EXPECT_EQ(fs::status(save).permissions(), mode);
    }
}

TEST_F(FileStorageTest, SetsADamagedSaveAsideWithoutBreakingItsLink) {
    linked = true;
    start_with(old_save);
    FileStorage storage = open();
    EXPECT_EQ(storage.set_aside(), StorageStatus::ok);
    EXPECT_EQ(storage.write(bytes_of(new_save)), StorageStatus::ok);
    EXPECT_EQ(read_file(scratch / "synced/Clamshell.bad"), old_save);
    EXPECT_EQ(read_file(synced), new_save);
}

TEST_F(FileStorageTest, KeepsALinkedSaveWhoseFolderArrivesLate) {
    linked = true;
    start_with(old_save);
    fs::rename(synced.parent_path(), scratch / "unmounted");
    FileStorage storage = open();
    EXPECT_EQ(storage.read({}).status, StorageStatus::missing);
    fs::rename(scratch / "unmounted", synced.parent_path());
    EXPECT_EQ(storage.write(bytes_of(new_save)), StorageStatus::failed);
    EXPECT_EQ(read_file(synced), old_save);
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("has appeared")));
}

TEST_F(FileStorageTest, NeverFollowsALinkToAnythingButAPlainFile) {
    linked = true;
    start_with(old_save);
    fs::remove(synced);
    ASSERT_EQ(mkfifo(synced.c_str(), 0600), 0);
    FileStorage storage = open();
    EXPECT_EQ(storage.set_aside(), StorageStatus::failed);
    EXPECT_EQ(storage.write(bytes_of(new_save)), StorageStatus::failed);
    EXPECT_TRUE(fs::is_fifo(synced));
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("link to a plain file")));
}

TEST_F(FileStorageTest, SavesOnAfterTheFolderIsRemovedOrReplaced) {
    FileStorage storage = open();
    const auto expect_to_save = [&] {
        EXPECT_EQ(storage.write(bytes_of(new_save)), StorageStatus::ok);
        EXPECT_EQ(read_file(save), new_save);
    };
    fs::remove_all(folder);
    expect_to_save();
    start_with(old_save);
    expect_to_save();
    fs::rename(folder, scratch / "backup");
    expect_to_save();
}

TEST_F(FileStorageTest, ReadsOnlyWhatFitsOfAHugeFile) {
    start_with(old_save);
    fs::resize_file(save, 1U << 30);
    Bytes bytes(max_save_size);
    EXPECT_EQ(open().read(bytes).size, max_save_size);
}

TEST_F(FileStorageTest, StopsRatherThanWriteWhatCouldNotBeReadBack) {
    start_with(old_save);
    EXPECT_DEATH(open().write(Bytes(70'000)), "the limit of 65536 bytes in a save");
    EXPECT_EQ(read_file(save), old_save);
}

TEST_F(FileStorageTest, SurvivesOddThingsInTheFolder) {
    fs::create_directories(save);
    Bytes bytes(8);
    EXPECT_EQ(open().read(bytes).status, StorageStatus::failed);

    fs::remove(save);
    ASSERT_EQ(mkfifo(save.c_str(), 0600), 0);
    EXPECT_EQ(open().read(bytes).size, 0U);

    write_file(scratch / "letter", "precious");
    fs::create_symlink(scratch / "letter", folder / "Clamshell.tmp");
    EXPECT_EQ(open().write(bytes_of(new_save)), StorageStatus::ok);
    EXPECT_EQ(read_file(scratch / "letter"), "precious");
}

TEST_F(FileStorageTest, AFileInTheFoldersPlaceIsReportedAndKept) {
    folder = scratch / "file";
    write_file(folder, "precious");
    EXPECT_EQ(open().write(bytes_of(new_save)), StorageStatus::failed);
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("Not a directory")));
    EXPECT_EQ(read_file(folder), "precious");
}

}  // namespace
}  // namespace clamshell::sim
