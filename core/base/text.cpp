#include "core/base/text.hpp"

#include <algorithm>

#include "platform/limit.hpp"
#include "platform/utf8.hpp"

namespace clamshell {

Text::Text(const char* pattern, std::initializer_list<Argument> arguments) : Text() {
    const Argument* next = arguments.begin();
    bool singular = false;
    bool in_ending = false;
    for (; *pattern != '\0'; ++pattern) {
        if (pattern[0] == '{' && pattern[1] == '}' && next != arguments.end()) {
            singular = next->string_ == nullptr && next->number_ == 1;
            append(*next++);
            ++pattern;
        } else if (*pattern == '{' || *pattern == '}') {
            in_ending = *pattern == '{';
        } else if (!in_ending || !singular) {
            append(*pattern);
        }
    }
}

Text Text::shortened(std::string_view text, int most) {
    std::size_t size = std::min<std::size_t>(text.size(), std::clamp(most, 0, capacity));
    while (size > 0 && size < text.size() && utf8::continues(text[size])) {
        --size;
    }
    Text start;
    for (const char byte : std::string_view(text.data(), size)) {
        start.append(byte);
    }
    return start;
}

void Text::append(char character) {
    if (full()) {
        stop_at_limit("bytes in a Text", capacity);
    }
    characters_[size_++] = character;
    characters_[size_] = '\0';
}

void Text::pop_back() {
    if (size_ > 0) {
        characters_[--size_] = '\0';
    }
}

void Text::append(const Argument& argument) {
    if (argument.string_ != nullptr) {
        for (const char* next = argument.string_; *next != '\0'; ++next) {
            append(*next);
        }
        return;
    }
    auto magnitude = static_cast<unsigned>(argument.number_);
    if (argument.number_ < 0) {
        append('-');
        magnitude = 0 - magnitude;
    }
    std::array<char, 10> digits{};
    int count = 0;
    do {
        digits[count++] = static_cast<char>('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude != 0);
    while (count > 0) {
        append(digits[--count]);
    }
}

Text decimal_text(int scaled, int places) {
    Text fraction;
    int whole = scaled < 0 ? -scaled : scaled;
    for (; places > 0; --places, whole /= 10) {
        fraction = {"{}{}", {whole % 10, fraction}};
    }
    return {scaled < 0 ? "-{}.{}" : "{}.{}", {whole, fraction}};
}

}  // namespace clamshell
