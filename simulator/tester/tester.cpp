#include "simulator/tester/tester.hpp"

#include <stdexcept>

#include "simulator/script/value_parsing.hpp"
#include "simulator/tester/find_text.hpp"
#include "simulator/tester/program_run.hpp"

namespace clamshell {

Tester::Tester() : Tester(Start{}) {}

Tester::Tester(Start start) : start_(std::move(start)) {
    storage_.save = start_.save;
    restart();
}

Tester::~Tester() = default;

void Tester::play(const std::string& lines) {
    run_->play(lines);
}

void Tester::restart() {
    run_.reset();
    run_ = std::make_unique<sim::ProgramRun>(sim::parse_device(start_.device), start_.seed, storage_);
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
