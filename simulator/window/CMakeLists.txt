find_package(SDL2 CONFIG REQUIRED)

add_library(clamshell_window STATIC backing.cpp display.cpp keyboard.cpp screenshot.cpp speaker.cpp window.cpp x11.cpp)
# Xlib's header takes names such as Window and Display for itself.
set_source_files_properties(x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
clamshell_add_baked_art(clamshell_window desktop_art.cpp)
target_link_libraries(clamshell_window PRIVATE clamshell_device_drawing clamshell_ui clamshell_terminal SDL2::SDL2)
