#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace clamshell {

/// An error whose one line may have others below it.
class DetailedError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    std::vector<std::string> details;
};

}  // namespace clamshell
