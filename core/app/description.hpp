#pragma once

#include <optional>
#include <span>
#include <string_view>

// What the program tells of itself to those who do not read its pixels: scripts and screen readers.
namespace clamshell::app {

/// The key of a value in an array, or of the outermost value.
inline constexpr const char* no_key = nullptr;

/// Writes JSON. What does not fit is dropped.
class Description {
public:
    /// Room enough for anything that the program has to say.
    static constexpr std::size_t most_bytes = 16384;

    /// An object or array, which ends when this does.
    class [[nodiscard]] Group {
    public:
        Group(Description& out, const char* key, char closer) : out_(out), key_(key), closer_(closer) {}
        Group(const Group&) = delete;
        ~Group() { out_.close(key_, closer_); }

    private:
        Description& out_;
        const char* key_;
        char closer_;
    };

    explicit Description(std::span<char> room) : room_(room) {}

    /// Goes on with the object that has just ended, if that had the same key.
    Group object(const char* key = no_key);
    Group array(const char* key = no_key);
    void number(const char* key, int value);
    void thousandths(const char* key, int value);
    void flag(const char* key, bool value);
    /// The parts are joined by a space, where both have something to say.
    void text(const char* key, std::string_view value, std::string_view more = {});

    /// Plain text, for a description that is not JSON.
    void append(std::string_view characters) { put(characters); }

    std::string_view json() const { return {room_.data(), size_}; }

private:
    void begin(const char* key);
    void close(const char* key, char closer);
    void put(char character);
    void put(std::string_view characters);
    void put_escaped(std::string_view characters);

    std::span<char> room_;
    std::size_t size_ = 0;
    bool needs_comma_ = false;
    const char* just_closed_ = no_key;
};

/// The present situation in a few phrases, from the general to the particular. A listener is told those
/// that are new since the last event.
class Speech {
public:
    explicit Speech(Description& out) : out_(out) {}

    void say(std::string_view phrase) {
        if (!phrase.empty()) {
            out_.text(no_key, phrase);
        }
    }

private:
    Description& out_;
};

}  // namespace clamshell::app
