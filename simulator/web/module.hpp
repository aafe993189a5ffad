#pragma once

#include "core/app/description.hpp"
#include "simulator/web/page_host.hpp"

#define FOR_PAGE(name) __attribute__((export_name(#name))) name

// What the exports share. One instance of the module runs the program once. page/program.ts is the other
// side.
namespace clamshell::web {

using app::Description;
using app::no_key;

inline std::optional<PageHost> host;
inline std::array<char, Description::most_bytes> answer_room;

template <class Write>
void answer(Write write) {
    Description out(answer_room);
    write(out);
    page::answer(out.json().data(), out.json().size());
}

/// `place` is in the list of devices. The page gives the size, as it fits a phone to its window.
Device device_at(std::size_t place, Size screen);

}  // namespace clamshell::web
