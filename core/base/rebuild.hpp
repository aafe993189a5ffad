#pragma once

#include <new>
#include <type_traits>

namespace clamshell {

/// `object = T(arguments...)` without the temporary, which the device's stack has no room for.
template <class T, class... Arguments>
void rebuild(T& object, Arguments... arguments) {
    static_assert(std::is_trivially_destructible_v<T>);
    new (&object) T(arguments...);
}

}  // namespace clamshell
