#pragma once

#include "terminal/detailed_error.hpp"
#include "terminal/output.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell {

/// Gives what `command` gives or, if it throws, complains and gives 2 for a wrong use and 1 for the rest.
template <class Command>
int exit_status_of(std::ostream& err, Command command) {
    try {
        return command();
    } catch (const UsageError& error) {
        complain(err, error.what());
        return 2;
    } catch (const DetailedError& error) {
        complain(err, error.what(), error.details);
        return 1;
    } catch (const std::exception& error) {
        complain(err, error.what());
        return 1;
    }
}

}  // namespace clamshell
