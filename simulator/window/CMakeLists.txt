find_package(SDL2 CONFIG REQUIRED)

add_library(clamshell_window STATIC
  backing.cpp display.cpp keyboard.cpp portrait.cpp screenshot.cpp surround.cpp window.cpp)
clamshell_add_baked_art(clamshell_window desktop_art.cpp)
target_link_libraries(clamshell_window PRIVATE clamshell_core clamshell_screen SDL2::SDL2)
