#include "simulator/eka1/call_failure.hpp"

#include <charconv>
#include <optional>

#include "simulator/eka1/exports.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::eka1 {
namespace {

/// Removes `mark` and all that follows it from `text`, and returns what followed.
std::optional<std::string_view> cut_after(std::string_view& text, char mark) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view tail = text.substr(at + 1);
    text = text.substr(0, at);
    return tail;
}

/// 0 for anything but a number.
int number_in(std::string_view text) {
    int value = 0;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data(), end, value).ptr == end ? value : 0;
}

[[noreturn]] void refuse(std::string_view text, std::string_view problem) {
    throw UsageError("--fail-call: '" + std::string(text) + "' " + std::string(problem));
}

}  // namespace

CallFailure parse_call_failure(std::string_view text) {
    const std::optional<std::string_view> how = cut_after(text, '=');
    const std::string_view occurrence = cut_after(text, '@').value_or("1");
    const Export* const target = find_export(text);
    if (target == nullptr) {
        refuse(text, "is not a system call; name one as in RFile::Write@2=-26");
    }

    const bool onwards = occurrence.ends_with('+');
    CallFailure failure{.call = std::string(target->name),
                        .occurrence = number_in(occurrence.substr(0, occurrence.size() - (onwards ? 1 : 0))),
                        .onwards = onwards};
    if (failure.occurrence < 1) {
        refuse(occurrence, "is not an occurrence; they count from 1");
    }
    if (how == "cut") {
        failure.manner = CallFailure::Manner::power_cut;
    } else if (target->likeliest_error == error::none) {
        refuse(text, "has no way to report failure; only =cut can strike it");
    } else if (how == "short") {
        if (target->name != "RFile::Write") {
            refuse(text, "cannot be short; only RFile::Write can");
        }
        failure.manner = CallFailure::Manner::short_write;
    } else if (how) {
        failure.error = number_in(*how);
        if (failure.error >= 0) {
            refuse(*how, "is not a negative error code, short or cut");
        }
    }
    return failure;
}

}  // namespace clamshell::eka1
