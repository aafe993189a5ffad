if(TARGET clamshell_script)
  clamshell_add_tests(script_tests LIBRARIES clamshell_core clamshell_script)
endif()
