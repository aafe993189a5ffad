#pragma once

#include <array>
#include <initializer_list>
#include <string_view>

namespace clamshell {

/// One line of UTF-8, held in place. To go past `capacity` bytes stops the program.
class Text {
public:
    static constexpr int capacity = 160;

    /// A number or a string to put into a pattern.
    class Argument {
    public:
        Argument(int number) : number_(number) {}
        Argument(const char* string) : string_(string) {}
        Argument(const Text& text) : string_(text.c_str()) {}

    private:
        friend class Text;
        const char* string_ = nullptr;
        int number_ = 0;
    };

    Text() { characters_[0] = '\0'; }

    /// Each `{}` takes the next argument. An ending in braces, as in `{} move{s}`, is left off after a 1.
    Text(const char* pattern, std::initializer_list<Argument> arguments = {});

    /// For text that comes from outside the program: as many of its whole characters as fit in `most` bytes.
    /// Braces mean nothing in it.
    static Text shortened(std::string_view text, int most = capacity);

    void append(char character);
    void pop_back();

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == capacity; }
    const char* c_str() const { return characters_.data(); }
    operator std::string_view() const { return view(); }
    std::string_view view() const { return {c_str(), static_cast<std::size_t>(size_)}; }

private:
    void append(const Argument& argument);

    int size_ = 0;
    std::array<char, capacity + 1> characters_;
};

inline Text text_of(int number) {
    return {"{}", {number}};
}

/// Such as 4.3 for 43 with one decimal place, or 0.07 for 7 with two.
Text decimal_text(int scaled, int places);

}  // namespace clamshell
