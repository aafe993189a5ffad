// A program that makes the file call that each typed line names, and prints the outcome on `stderr`.
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <string>

#include "platform/event_loop.hpp"
#include "platform/utf8.hpp"

namespace clamshell {
namespace {

using Word = const char*;

std::string failure() {
    const std::map<int, Word> names{{EACCES, "EACCES"},
                                    {EEXIST, "EEXIST"},
                                    {EINVAL, "EINVAL"},
                                    {EISDIR, "EISDIR"},
                                    {ENAMETOOLONG, "ENAMETOOLONG"},
                                    {ENODEV, "ENODEV"},
                                    {ENOENT, "ENOENT"},
                                    {ENOTDIR, "ENOTDIR"},
                                    {ENOTEMPTY, "ENOTEMPTY"},
                                    {EXDEV, "EXDEV"}};
    return names.contains(errno) ? names.at(errno) : std::to_string(errno);
}

std::string outcome(int result) {
    return result < 0 ? failure() : "ok";
}

std::string put(FILE* file, Word text) {
    return outcome(file == nullptr || std::fputs(text, file) < 0 ? -1 : std::fclose(file));
}

std::string get(Word name, Word /*unused*/) {
    std::ifstream file(name);
    std::string line;
    return file && std::getline(file, line) ? line : failure();
}

std::string list(Word name, Word /*unused*/) {
    DIR* const folder = opendir(name);
    if (folder == nullptr) {
        return failure();
    }
    [[maybe_unused]] const dirent* const first = readdir(folder);
    rewinddir(folder);
    std::string names;
    while (const dirent* entry = readdir(folder)) {
        names += entry->d_name + std::string(entry->d_type == DT_DIR ? "/" : ";");
    }
    closedir(folder);
    return names;
}

std::string describe(Word name, Word /*unused*/) {
    struct stat facts {};
    return stat(name, &facts) < 0   ? failure()
           : S_ISDIR(facts.st_mode) ? "folder"
                                    : std::to_string(facts.st_size);
}

std::string close_after(int descriptor) {
    return outcome(descriptor < 0 ? -1 : close(descriptor));
}

const std::map<std::string, std::string (*)(Word, Word)> calls{
    {"put", [](Word name, Word text) { return put(std::fopen(name, "w"), text); }},
    {"reopen",
     [](Word name, Word text) { return put(std::freopen(name, "a", std::fopen(name, "r")), text); }},
    {"stream",
     [](Word name, Word text) { return outcome(std::ofstream(name) << text << std::flush ? 0 : -1); }},
    {"new", [](Word name, Word) { return close_after(open(name, O_WRONLY | O_CREAT | O_EXCL, 0666)); }},
    {"open", [](Word name, Word flags) { return close_after(open(name, std::atoi(flags))); }},
    {"unique",
     [](Word pattern, Word name) {
         std::string chosen = pattern;
         close_after(mkstemp(chosen.data()));
         return outcome(std::rename(chosen.c_str(), name));
     }},
    {"get", get},
    {"list", list},
    {"stat", describe},
    {"access", [](Word name, Word) { return outcome(access(name, R_OK)); }},
    {"mkdir", [](Word name, Word) { return outcome(mkdir(name, 0777)); }},
    {"rmdir", [](Word name, Word) { return outcome(rmdir(name)); }},
    {"unlink", [](Word name, Word) { return outcome(unlink(name)); }},
    {"remove", [](Word name, Word) { return outcome(std::remove(name)); }},
    {"rename", [](Word from, Word to) { return outcome(std::rename(from, to)); }},
    {"chdir", [](Word name, Word) { return outcome(chdir(name)); }},
    {"getcwd",
     [](Word, Word) {
         std::array<char, 100> room{};
         return getcwd(room.data(), room.size()) != nullptr ? room.data() : failure();
     }},
    {"atexit",
     [](Word, Word) { return outcome(std::atexit([] { put(std::fopen("C:/last", "w"), "words"); })); }},
    {"exit", [](Word, Word) -> std::string { std::exit(0); }},
};

[[maybe_unused]] const bool used_a_file_early =
    std::getenv("FILER_EARLY") != nullptr && std::ofstream("early");

class Filer final : public Program {
public:
    explicit Filer(Host& host) : host_(host) {}

    void draw() override {}
    void save() override { host_.storage().write(std::array<std::uint8_t, 1>{1}); }
    bool typing() const override { return true; }
    std::string_view report(Report /*what*/, std::span<char> /*room*/) const override { return state_; }

    void handle_key(Keystroke stroke) override {
        std::array<char, 3> room{};
        if (stroke.key == key_for(' ')) {
            ++count_;
        } else if (stroke.key != Key::enter) {
            words_[count_] += utf8::encode(static_cast<char32_t>(stroke.key), room);
        } else {
            const std::string answer = calls.find(words_[0])->second(words_[1].c_str(), words_[2].c_str());
            std::fprintf(stderr, "%s\n", answer.c_str());
            state_ = '"' + answer + '"';
            words_ = {};
            count_ = 0;
        }
    }

private:
    Host& host_;
    std::array<std::string, 3> words_;
    std::size_t count_ = 0;
    std::string state_;
};

}  // namespace

void program_main(Host& host) {
    Filer filer(host);
    run_event_loop(host, filer);
}

}  // namespace clamshell
