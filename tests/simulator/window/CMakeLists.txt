if(NOT has_desktop)
  return()
endif()
find_package(SDL2 CONFIG REQUIRED)

clamshell_add_tests(window_tests LIBRARIES
  clamshell_window clamshell_device_drawing clamshell_native_games SDL2::SDL2
  clamshell_test_desktop clamshell_test_program)
target_link_options(window_tests PRIVATE -Wl,--wrap=SDL_SetClipboardText)
clamshell_offer_package(window_tests)
