if(TARGET clamshell_native_games)
  clamshell_add_tests(golden_tests LIBRARIES clamshell_cli clamshell_screen clamshell_test_host)
  target_compile_definitions(golden_tests PRIVATE CLAMSHELL_ACTUAL_DIR="${CMAKE_CURRENT_BINARY_DIR}/actual")
endif()
