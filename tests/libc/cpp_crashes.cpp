// The test finds each line by its comment.
#include <new>
#include <string_view>
#include <vector>

#include "exercises.h"

void crash_in_cpp(const char* how) {
    const std::string_view name = how;
    std::vector<char> bytes(name.size());
    if (name == "new") {
        SAY("%d", new (std::nothrow) char[name.size() << 20] == nullptr);
        bytes.resize(name.size() << 20); /* new */
        SAY("%d", bytes.back());
    } else if (name == "range") {
        SAY("%d", bytes.at(bytes.size())); /* range */
    }
}
