if(TARGET clamshell_cli)
  clamshell_add_tests(script_tests LIBRARIES clamshell_cli)
endif()
