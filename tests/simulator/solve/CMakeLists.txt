if(TARGET clamshell)
  clamshell_add_tests(solve_tests LIBRARIES clamshell_solve clamshell_test_program)
endif()
