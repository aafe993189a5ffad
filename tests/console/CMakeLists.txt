if(NOT TARGET clamshell_storage)
  return()
endif()
clamshell_add_tests(console_tests LIBRARIES clamshell_console clamshell_screen clamshell_storage)
