#include <iostream>

#include "tests/epoc/samples.hpp"

using namespace clamshell::epoc;

int main(int argc, char** argv) try {
    const std::filesystem::path folder = argc == 2 ? argv[1] : ".";
    const auto seed = [&](const char* format, const char* name, const Bytes& bytes) {
        std::filesystem::create_directories(folder / format);
        write_file(folder / format / name, bytes);
    };
    seed("aif", "sample", write_aif(sample::aif()));
    seed("e32", "sample", write_e32(sample::image()));
    seed("sis", "packed", write_sis(sample::package(), Deflate::best));
    seed("sis", "stored", write_sis(sample::package(), Deflate::stored));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
