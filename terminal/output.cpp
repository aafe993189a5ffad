#include "terminal/output.hpp"

#include <algorithm>
#include <cerrno>
#include <ostream>
#include <system_error>
#include <utility>

namespace clamshell {
namespace {

std::string as_one_line(std::string text) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
    std::ranges::replace_if(text, is_control, '?');
    return text + '\n';
}

}  // namespace

void print(std::ostream& out, std::string_view text) {
    if (!(out << text).flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
    }
}

void complain(std::ostream& err, std::string problem, std::span<const std::string> details) {
    std::string text = std::string(command_name) + ": " + as_one_line(std::move(problem));
    for (const std::string& detail : details) {
        text += "  " + as_one_line(detail);
    }
    err << text << std::flush;
}

}  // namespace clamshell
