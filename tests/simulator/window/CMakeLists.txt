if(NOT TARGET clamshell_window)
  return()
endif()
find_package(X11 QUIET)
if(NOT X11_FOUND)
  return()
endif()

clamshell_add_tests(window_tests LIBRARIES
  clamshell_window clamshell_core clamshell_screen clamshell_film clamshell_test_desktop clamshell_test_program)

get_target_property(has_unicorn clamshell_eka1 CLAMSHELL_HAS_UNICORN)
if(has_unicorn AND TARGET device)
  add_dependencies(window_tests device)
  set_source_files_properties(play_test.cpp PROPERTIES
    COMPILE_DEFINITIONS CLAMSHELL_PACKAGE="${CLAMSHELL_PACKAGE_DIR}/clamshell-9210.sis")
endif()
