# What any program may use: text, random numbers and drawing.
file(GLOB sources CONFIGURE_DEPENDS base/*.cpp ui/*.cpp)
add_library(clamshell_ui STATIC ${sources})
target_link_libraries(clamshell_ui PUBLIC clamshell_platform)
clamshell_freestanding(clamshell_ui)
clamshell_add_baked_art(clamshell_ui core_art.cpp)

# The frames, and the menus, dialogs and messages that they show.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS frames/*.cpp app/*.cpp)
if(CLAMSHELL_TARGET MATCHES "series80|psion")
  list(FILTER sources EXCLUDE REGEX "/frames\\.cpp$")
endif()
add_library(clamshell_app STATIC ${sources})
target_link_libraries(clamshell_app PUBLIC clamshell_ui)
clamshell_freestanding(clamshell_app)

# What a program with `int main()` prints on and reads from.
file(GLOB sources CONFIGURE_DEPENDS console/*.cpp)
add_library(clamshell_console STATIC ${sources})
target_link_libraries(clamshell_console PUBLIC clamshell_app)
clamshell_freestanding(clamshell_console)
clamshell_add_baked_art(clamshell_console console_art.cpp)
if(NOT CLAMSHELL_TARGET STREQUAL "desktop")
  set_target_properties(clamshell_console PROPERTIES EXCLUDE_FROM_ALL ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # Every printed character passes through these, so they are optimised for speed.
  set_source_files_properties(console/grid.cpp console/painter.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS games/*.cpp shell/*.cpp)
add_library(clamshell_core STATIC ${sources})
target_link_libraries(clamshell_core PUBLIC clamshell_app)
clamshell_freestanding(clamshell_core)
target_compile_definitions(clamshell_core PRIVATE CLAMSHELL_VERSION="${PROJECT_VERSION}")
