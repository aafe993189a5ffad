#include "simulator/tester/tester.hpp"

#include <stdexcept>

#include "simulator/script/value_parsing.hpp"
#include "simulator/tester/find_text.hpp"
#include "simulator/tester/program_run.hpp"

namespace clamshell {

Tester::Tester() : Tester(Start{}) {}

Tester::Tester(Start start) : start_(std::move(start)) {
    for (const auto& [letter, folder] : start_.drives) {
        if (letter < 'A' || letter > 'Z' || !std::filesystem::is_directory(folder)) {
            throw std::invalid_argument("a drive needs a capital letter and a folder that exists, not " +
                                        std::string{letter, '='} + folder.string());
        }
    }
    if (start_.drives.emplace('C', own_drive_.path()).second) {
        std::filesystem::create_directory(own_drive_.path());
        std::filesystem::permissions(own_drive_.path(), std::filesystem::perms::owner_all);
    }
    storage_.save = start_.save;
    restart();
}

Tester::~Tester() = default;

void Tester::play(const std::string& lines) {
    run_->play(lines);
}

void Tester::restart() {
    run_.reset();
    run_ = std::make_unique<sim::ProgramRun>(sim::parse_device(start_.device), start_.seed, storage_,
                                             start_.drives);
}

bool Tester::closed() const {
    return run_->closed();
}

std::string Tester::state() const {
    return run_->state_line();
}

bool Tester::shows(const std::string& text) const {
    return sim::has_text(run_->screen(), text);
}

Colour Tester::pixel(Point at) const {
    const Surface screen = run_->screen();
    if (!screen.bounds().contains(at)) {
        throw std::out_of_range("the point is outside the screen");
    }
    return to_colour(*screen.at(at.x, at.y), screen.format);
}

const std::vector<Tone>& Tester::beeps() const {
    return run_->beeps();
}

}  // namespace clamshell
