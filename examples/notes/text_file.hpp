#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// A file of text, which is written back in the encoding and with the line ends that it came with.
class TextFile {
public:
    explicit TextFile(std::string path = {}) : path_(std::move(path)) {}

    // These give 0, or else a value of `errno`. The text is UTF-8, and its lines end in "\n".

    /// EFBIG if the file has over `most` bytes, and EILSEQ if it is no text.
    int read(std::string& text, std::size_t most);
    /// If it fails, the file is as it was.
    int write(std::string_view text) const;

private:
    enum class Encoding : std::uint8_t { utf8, marked_utf8, code_page, utf16, utf16_high_first };

    std::string decode(std::string_view bytes);
    std::string encode(std::string_view text) const;

    std::string path_;
    Encoding encoding_ = Encoding::utf8;
    bool has_returns_ = false;
};
