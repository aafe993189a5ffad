# Of the device host, only the translation of events makes no system call and so runs here.
clamshell_add_tests(epoc_tests SOURCES ../../epoc/app/translate.cpp
  LIBRARIES clamshell_packer clamshell_test_host)
target_compile_definitions(epoc_tests PRIVATE CLAMSHELL_CMAKE="${CMAKE_COMMAND}")
