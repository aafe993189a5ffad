if(TARGET clamshell_window)
  find_package(X11 QUIET)
  if(X11_FOUND)
    clamshell_add_tests(window_tests
      LIBRARIES clamshell_window clamshell_core clamshell_screen clamshell_film clamshell_test_desktop clamshell_test_program)
  endif()
endif()
