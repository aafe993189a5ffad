#include "text_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "platform/code_page.hpp"
#include "platform/utf8.hpp"

using namespace clamshell;

namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const bool past_first_plane =
            bytes.size() > 3 && (bytes[0] & 0xF8) == 0xF0 && utf8::continues(bytes[3]);
        if (!utf8::take(bytes) && !past_first_plane) {
            return false;
        }
    }
    return true;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
         text.remove_prefix(at + from.size())) {
        result.append(text.substr(0, at)).append(to);
    }
    return result.append(text);
}

}  // namespace

// A Psion's own programs write code page 1252, and a Communicator's may write UTF-16.
std::string TextFile::decode(std::string_view bytes) {
    std::string text;
    std::array<char, 3> room{};
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        const int high = bytes[0] == '\xFE' ? 0 : 1;
        encoding_ = high == 0 ? Encoding::utf16_high_first : Encoding::utf16;
        for (bytes.remove_prefix(2); bytes.size() > 1; bytes.remove_prefix(2)) {
            text += utf8::encode((bytes[high] & 0xFF) << 8 | (bytes[1 - high] & 0xFF), room);
        }
    } else if (bytes.starts_with(utf8_mark)) {
        encoding_ = Encoding::marked_utf8;
        text = bytes.substr(utf8_mark.size());
    } else if (is_utf8(bytes)) {
        text = bytes;
    } else {
        encoding_ = Encoding::code_page;
        for (const char byte : bytes) {
            text += utf8::encode(code_page::character_of(static_cast<std::uint8_t>(byte)), room);
        }
    }
    return text;
}

std::string TextFile::encode(std::string_view text) const {
    if (encoding_ == Encoding::utf8 || encoding_ == Encoding::marked_utf8) {
        return std::string(encoding_ == Encoding::utf8 ? "" : utf8_mark).append(text);
    }
    std::string bytes = encoding_ == Encoding::code_page ? ""
                        : encoding_ == Encoding::utf16   ? "\xFF\xFE"
                                                         : "\xFE\xFF";
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t character = utf8::take(rest).value_or('?');
        const auto [low, high] = std::pair(static_cast<char>(character), static_cast<char>(character >> 8));
        if (encoding_ != Encoding::code_page) {
            bytes += encoding_ == Encoding::utf16 ? std::string{low, high} : std::string{high, low};
        } else if (const auto byte = code_page::byte_of(character)) {
            bytes += static_cast<char>(*byte);
        } else {
            return std::string(text);  // Only UTF-8 can hold it now.
        }
    }
    return bytes;
}

int TextFile::read(std::string& text, std::size_t most) {
    std::FILE* const file = std::fopen(path_.c_str(), "rb");
    if (file == nullptr) {
        return errno;
    }
    std::string bytes(most + 1, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    const int error = std::ferror(file) != 0 ? errno : bytes.size() > most ? EFBIG : 0;
    std::fclose(file);

    text = decode(bytes);
    has_returns_ = text.find("\r\n") != std::string::npos;
    text = replaced(text, "\r\n", "\n");
    return error == 0 && text.find('\0') != std::string::npos ? EILSEQ : error;
}

// The old file goes only once all of the new one is on the disk.
int TextFile::write(std::string_view text) const {
    const std::string bytes = encode(replaced(text, "\n", has_returns_ ? "\r\n" : "\n"));
    const std::string temporary = path_.substr(0, path_.rfind('/')) + "/~Notes.tmp";
    std::FILE* const file = std::fopen(temporary.c_str(), "wb");
    if (file == nullptr) {
        return errno;
    }
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                         std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    int error = written ? 0 : errno;
    if ((std::fclose(file) != 0 && error == 0) ||
        (error == 0 && std::rename(temporary.c_str(), path_.c_str()) != 0)) {
        error = errno;
    }
    if (error != 0) {
        std::remove(temporary.c_str());
    }
    return error;
}
