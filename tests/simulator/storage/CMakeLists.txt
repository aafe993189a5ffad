if(TARGET clamshell_storage)
  clamshell_add_tests(storage_tests LIBRARIES clamshell_posix clamshell_storage clamshell_test_host)
endif()
