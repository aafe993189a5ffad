#include <zopfli/zopfli.h>

#include <boost/lexical_cast/try_lexical_convert.hpp>
#include <cstdlib>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "epoc/packer/listing.hpp"
#include "epoc/packer/package.hpp"

namespace {

using namespace clamshell::epoc;
using Path = std::filesystem::path;

constexpr std::string_view usage =
    "usage: clamshell-pack 9210|9300|psion PROGRAM.elf LAUNCHER.elf ICON.png OUTPUT.sis\n"
    "           [--heap BYTES] [--stack BYTES] [--any-size]\n"
    "       clamshell-pack list PACKAGE.sis\n";

Elf load_elf(const Path& path) {
    const Bytes file = read_file(path, max_elf_size);
    try {
        return read_elf(file);
    } catch (const FormatError& error) {
        throw FormatError(path.string() + ": " + error.what());
    }
}

/// An ordinary zlib stream, a twentieth shorter than zlib itself can make it.
Bytes compress_hard(ByteView data) {
    ZopfliOptions options;
    ZopfliInitOptions(&options);
    options.blocksplittingmax = 0;  // No limit.
    unsigned char* stream = nullptr;
    std::size_t size = 0;
    ZopfliCompress(&options, ZOPFLI_FORMAT_ZLIB, data.data(), data.size(), &stream, &size);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(stream, std::free);
    return {stream, stream + size};
}

struct Choices {
    std::optional<std::uint32_t> heap;
    std::optional<std::uint32_t> stack;
    bool any_size = false;
};

/// Nothing if a word is wrong.
std::optional<Choices> choices_in(std::span<const std::string> words) {
    Choices choices;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--any-size") {
            choices.any_size = true;
            continue;
        }
        auto* const size = *word == "--heap" ? &choices.heap : *word == "--stack" ? &choices.stack : nullptr;
        if (size == nullptr || ++word == words.end() ||
            !boost::conversion::try_lexical_convert(*word, size->emplace())) {
            return std::nullopt;
        }
    }
    return choices;
}

void pack(Family family, const Path& program, const Path& launcher, const Path& icons, const Path& output,
          const Choices& choices) {
    const Parts parts{load_elf(program), load_elf(launcher), read_icons(icons, system_of(family)),
                      choices.heap, choices.stack};
    const SisPackage package = assemble(parts, family);
    write_file(output, choices.any_size ? write_sis(package, compress_hard)
                                        : write_within_budget(package, compress_hard));
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::map<std::string, Family> families{
        {"9210", Family::series80_v1}, {"9300", Family::series80_v2}, {"psion", Family::psion}};
    const std::optional<Choices> choices =
        words.size() >= 5 ? choices_in(std::span(words).subspan(5)) : std::nullopt;
    if (words.size() == 2 && words[0] == "list") {
        list_package(read_file(words[1], max_sis_size), std::cout);
    } else if (choices && families.contains(words[0])) {
        pack(families.at(words[0]), words[1], words[2], words[3], words[4], *choices);
    } else {
        std::cerr << usage;
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "clamshell-pack: " << error.what() << '\n';
    return 1;
}
