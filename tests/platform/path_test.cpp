#include "platform/path.hpp"

#include <gtest/gtest.h>

#include <string>

namespace clamshell {
namespace {

std::u16string from_own_folder(std::string_view name, Path::Problem expected = Path::Problem::none) {
    Path path('D');
    EXPECT_EQ(path.follow("System/Apps/Notes"), Path::Problem::none);
    EXPECT_EQ(path.follow(name), expected) << name;
    return std::u16string(path.characters());
}

TEST(Path, TakesEitherSlashAndStartsInTheFolder) {
    EXPECT_EQ(from_own_folder("a/b\\café €.txt"), uR"(D:\System\Apps\Notes\a\b\café €.txt)");
    EXPECT_EQ(from_own_folder("./a//b/"), uR"(D:\System\Apps\Notes\a\b)");
    EXPECT_EQ(from_own_folder("/Documents"), uR"(D:\Documents)");
    EXPECT_EQ(from_own_folder("c:/Documents/"), uR"(C:\Documents)");
    EXPECT_EQ(from_own_folder("e:"), uR"(E:\)");
}

TEST(Path, GoesNoHigherThanTheRoot) {
    EXPECT_EQ(from_own_folder(".."), uR"(D:\System\Apps)");
    EXPECT_EQ(from_own_folder("../../../../../etc"), uR"(D:\etc)");
    EXPECT_EQ(from_own_folder("..."), uR"(D:\System\Apps\Notes\...)");
}

TEST(Path, RefusesWhatADeviceCannotName) {
    from_own_folder("", Path::Problem::empty);
    for (const char* name : {"a*", "ab:c", "a\tb", "\xE9.txt", "\xC0\xAF", "🙂"}) {
        from_own_folder(name, Path::Problem::bad_character);
    }
    EXPECT_EQ(from_own_folder("/" + std::string(253, 'a')).size(), 256U);
    from_own_folder("/" + std::string(254, 'a'), Path::Problem::too_long);
}

}  // namespace
}  // namespace clamshell
