#include "terminal/output.hpp"

#include <algorithm>
#include <cerrno>
#include <ostream>
#include <system_error>

namespace clamshell {

void print(std::ostream& out, std::string_view text) {
    if (!(out << text).flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
    }
}

void complain(std::ostream& err, std::string problem) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
    std::ranges::replace_if(problem, is_control, '?');
    err << std::string(command_name) + ": " + problem + "\n" << std::flush;
}

}  // namespace clamshell
