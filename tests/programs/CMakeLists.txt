if(NOT TARGET clamshell)
  return()
endif()

clamshell_add_program(Witness
  UID 0x0C1A5EF0
  VERSION 2.5
  ICON ../../examples/hello/icon.png
  SOURCES witness.cpp
  TESTS tester_test.cpp)
target_compile_options(witness-tests PRIVATE -O0)
set_target_properties(witness-desktop witness-tests PROPERTIES EXCLUDE_FROM_ALL OFF)
if(TARGET web)
  set_target_properties(witness-page PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

add_test(NAME OwnProgram.HasTheSimulatorsOptionsUnderItsOwnName
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/desktop_test.sh" "$<TARGET_FILE:witness-desktop>")
