if(TARGET clamshell_script)
  clamshell_add_tests(script_tests LIBRARIES clamshell_platform clamshell_script)
endif()
