add_library(clamshell_test_host STATIC process.cpp scratch_folder.cpp)
target_compile_options(clamshell_test_host PRIVATE -O0)

# For tests that start the simulator: has it built first, and gives its path as CLAMSHELL_PROGRAM.
if(TARGET clamshell)
  add_library(clamshell_test_program INTERFACE)
  add_dependencies(clamshell_test_program clamshell)
  target_compile_definitions(clamshell_test_program INTERFACE CLAMSHELL_PROGRAM="$<TARGET_FILE:clamshell>")
  target_link_libraries(clamshell_test_program INTERFACE clamshell_test_host)
endif()
