#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

// The one reader of text files. Everything here throws a UsageError that gives the cause, and not the file.
namespace clamshell {

/// Turns UTF-8, or UTF-16 with a byte-order mark, into UTF-8 with no mark, whose lines end in "\n".
class TextDecoder {
public:
    /// The bytes may stop anywhere. The end of a line is never held back, so that a pipe can be answered.
    std::string decode(std::string_view bytes);

    /// To be called after the last byte.
    void finish() const;

private:
    std::string from_utf16(std::string_view bytes);

    bool begun_ = false;
    std::shared_ptr<void> utf16_;  ///< The C library's converter, if one is needed.
    std::string unconverted_;
    char previous_ = '\n';
    std::size_t mark_bytes_ = 0;  ///< Held back, as they may begin a mark.
};

/// All of the text, decoded. It stops reading once that is past the limit.
std::string read_text(std::istream& in, std::size_t most_mebibytes);
std::string read_text(const std::filesystem::path& file, std::size_t most_mebibytes);

}  // namespace clamshell
