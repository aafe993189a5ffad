#pragma once

#include <string>
#include <string_view>

#include "platform/path.hpp"

// The simulator holds the whole name of a device's file or folder as UTF-8, with no backslash at its end:
// C:\Documents\a.txt, or C: for a root.
namespace clamshell::sim {

std::string to_utf8(std::u16string_view characters);
std::string whole_name(const Path& path);
/// Empty unless `text` is a whole name already, with no `..` or forward slash in it.
std::string checked_name(std::string_view text);

/// In lower case, so that names that match are equal.
std::string folded(std::string_view name);

inline bool is_root(const std::string& name) {
    return name.size() == 2;
}

inline std::string parent_of(const std::string& name) {
    return name.substr(0, name.rfind('\\'));
}

inline std::string last_part_of(const std::string& name) {
    return name.substr(name.rfind('\\') + 1);
}

/// Whether `name` is `folder` or lies anywhere beneath it. Both are folded.
inline bool is_within(const std::string& name, const std::string& folder) {
    return name.starts_with(folder) && (name.size() == folder.size() || name[folder.size()] == '\\');
}

/// Gives new keys to all in `map` that is within `from`, as when that is renamed.
template <class Map>
void move_keys(Map& map, const std::string& from, const std::string& to) {
    Map moved;
    for (auto next = map.begin(); next != map.end();) {
        if (const auto each = next++; is_within(each->first, from)) {
            moved[to + each->first.substr(from.size())] = std::move(each->second);
            map.erase(each);
        }
    }
    for (auto& [key, value] : moved) {
        map[key] = std::move(value);
    }
}

}  // namespace clamshell::sim
