#include "terminal/text_reader.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <system_error>
#include <utility>

#include "terminal/usage_error.hpp"

namespace clamshell {

std::string TextDecoder::decode(std::string_view bytes) {
    constexpr std::string_view mark = "\uFEFF";
    if (!bytes.empty() && !std::exchange(begun_, true) && (bytes[0] == '\xFF' || bytes[0] == '\xFE')) {
        auto* const converter = iconv_open("UTF-8", "UTF-16");
        if (reinterpret_cast<std::intptr_t>(converter) == -1) {
            throw UsageError("this system cannot read UTF-16; save the file as UTF-8");
        }
        utf16_.reset(converter, iconv_close);
    }
    std::string text;
    for (const char byte : utf16_ ? from_utf16(bytes) : std::string(bytes)) {
        if (byte == '\0') {
            throw UsageError("this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8");
        }
        // Joining files leaves their marks at the starts of later lines.
        if ((previous_ == '\n' || previous_ == '\r') && byte == mark[mark_bytes_]) {
            mark_bytes_ = (mark_bytes_ + 1) % mark.size();
            continue;
        }
        if (mark_bytes_ > 0) {
            text += mark.substr(0, std::exchange(mark_bytes_, 0));
        }
        if (std::exchange(previous_, byte) != '\r' || byte != '\n') {
            text += byte == '\r' ? '\n' : byte;
        }
    }
    return text;
}

void TextDecoder::finish() const {
    if (!unconverted_.empty() || mark_bytes_ > 0) {
        throw UsageError("the text ends in the middle of a character");
    }
}

std::string TextDecoder::from_utf16(std::string_view bytes) {
    char* in = unconverted_.append(bytes).data();
    std::size_t left = unconverted_.size();
    std::string text(2 * left, '\0');
    char* out = text.data();
    std::size_t room = text.size();
    if (iconv(static_cast<iconv_t>(utf16_.get()), &in, &left, &out, &room) == SIZE_MAX && errno != EINVAL) {
        throw UsageError("the text holds half a UTF-16 character");
    }
    unconverted_.erase(0, unconverted_.size() - left);
    text.resize(text.size() - room);
    return text;
}

std::string read_text(std::istream& in, std::size_t most_mebibytes) {
    TextDecoder decoder;
    std::string text;
    for (std::array<char, 1 << 16> block{}; in.read(block.data(), block.size()).gcount() > 0;) {
        text += decoder.decode({block.data(), static_cast<std::size_t>(in.gcount())});
        if (text.size() > most_mebibytes << 20) {
            throw UsageError("it is larger than the limit of " + std::to_string(most_mebibytes) + " MiB");
        }
    }
    decoder.finish();
    return text;
}

std::string read_text(const std::filesystem::path& file, std::size_t most_mebibytes) {
    std::ifstream in(file, std::ios::binary);
    if (!in || std::filesystem::is_directory(file)) {
        throw UsageError(in ? "it is a folder" : std::generic_category().message(errno));
    }
    return read_text(in, most_mebibytes);
}

}  // namespace clamshell
