if(TARGET clamshell_storage)
  clamshell_add_tests(app_tests LIBRARIES clamshell_app clamshell_screen clamshell_storage)
endif()
