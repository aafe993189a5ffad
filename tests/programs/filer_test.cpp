#include <gmock/gmock.h>

#include <fstream>

#include "simulator/tester/tester.hpp"

namespace clamshell {
namespace {

namespace fs = std::filesystem;

std::string ask(Tester& filer, const std::string& line) {
    filer.type(line);
    filer.press("Enter");
    return filer.state();
}

TEST(TestersDrive, StartsEmptyOutlastsARestartAndGoesWithTheTester) {
    fs::path drive;
    {
        Tester filer;
        drive = filer.drive();
        EXPECT_TRUE(fs::is_empty(drive));
        EXPECT_EQ(ask(filer, "stream Note kept"), R"("ok")");
        EXPECT_EQ(ask(filer, "chdir /"), R"("ok")");
        EXPECT_EQ(ask(filer, "atexit"), R"("ok")");
        filer.restart();
        EXPECT_EQ(ask(filer, "get NOTE"), R"("kept")");
        EXPECT_EQ(ask(filer, "get /last"), R"("words")");
        EXPECT_EQ(ask(filer, "get D:/note"), R"("ENODEV")");
        EXPECT_EQ(fs::file_size(drive / "System/Apps/Filer/Note"), 4);
    }
    EXPECT_FALSE(fs::exists(drive));
}

TEST(TestersDrive, CanBeAFolderThatTheTestNames) {
    const sim::TemporaryFolder card;
    EXPECT_THROW(Tester({.drives = {{'D', card.path()}}}), std::invalid_argument);
    fs::create_directory(card.path());
    std::ofstream(card.path() / "Note") << "given";
    {
        Tester filer({.drives = {{'D', card.path()}}});
        EXPECT_EQ(filer.drive('D'), card.path());
        EXPECT_EQ(ask(filer, "get d:/note"), R"("given")");
    }
    EXPECT_TRUE(fs::exists(card.path() / "Note"));
}

}  // namespace
}  // namespace clamshell
