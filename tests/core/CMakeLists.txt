if(TARGET clamshell_storage)
  clamshell_add_tests(core_tests LIBRARIES clamshell_test_rig clamshell_test_host)
endif()
