#include "core/app/description.hpp"

#include <utility>

#include "core/base/text.hpp"

namespace clamshell::app {

Description::Group Description::object(const char* key) {
    if (key != no_key && std::exchange(just_closed_, no_key) == key) {
        --size_;
    } else {
        begin(key);
        put('{');
        needs_comma_ = false;
    }
    return {*this, key, '}'};
}

Description::Group Description::array(const char* key) {
    begin(key);
    put('[');
    needs_comma_ = false;
    return {*this, key, ']'};
}

void Description::number(const char* key, int value) {
    begin(key);
    put(text_of(value));
}

void Description::thousandths(const char* key, int value) {
    begin(key);
    put(decimal_text(value, 3));
}

void Description::flag(const char* key, bool value) {
    begin(key);
    put(value ? "true" : "false");
}

void Description::text(const char* key, std::string_view value, std::string_view more) {
    begin(key);
    put('"');
    put_escaped(value);
    put(value.empty() || more.empty() ? "" : " ");
    put_escaped(more);
    put('"');
}

void Description::begin(const char* key) {
    just_closed_ = no_key;
    put(needs_comma_ ? "," : "");
    needs_comma_ = true;
    if (key != no_key) {
        put('"');
        put(key);
        put("\":");
    }
}

void Description::close(const char* key, char closer) {
    just_closed_ = key;
    put(closer);
    needs_comma_ = true;
}

void Description::put(char character) {
    if (size_ < room_.size()) {
        room_[size_++] = character;
    }
}

void Description::put(std::string_view characters) {
    for (const char character : characters) {
        put(character);
    }
}

// Any control character but the line end is told as a space.
void Description::put_escaped(std::string_view characters) {
    for (const char character : characters) {
        if (character == '"' || character == '\\' || character == '\n') {
            put('\\');
        }
        put(character == '\n' ? 'n' : static_cast<unsigned char>(character) < ' ' ? ' ' : character);
    }
}

}  // namespace clamshell::app
