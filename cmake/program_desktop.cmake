# These read the variables of clamshell_add_program. Their targets take the flags of the caller's project.

function(clamshell_compile_for_desktop target)
  clamshell_compile_program(${target})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} clamshell_app)
  add_dependencies(${target} ${stem}_baking)
endfunction()

function(clamshell_add_desktop_build)
  if(CLAMSHELL_DESKTOP_NEEDS)
    clamshell_add_refusal(${stem}-desktop "${CLAMSHELL_DESKTOP_NEEDS}")
    return()
  endif()
  file(CONFIGURE OUTPUT ${stem}_desktop.cpp CONTENT [[
#include "simulator/program/identity.hpp"
const char* const clamshell::sim::program_name = "${name}";
const char* const clamshell::sim::program_version = "${arg_VERSION}";
]])
  add_executable(${stem}-desktop EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${stem}_desktop.cpp")
  target_link_libraries(${stem}-desktop PRIVATE clamshell_desktop_main)
  clamshell_compile_for_desktop(${stem}-desktop)
  set_target_properties(${stem}-desktop PROPERTIES OUTPUT_NAME ${stem} RUNTIME_OUTPUT_DIRECTORY "${arg_OUTPUT_DIRECTORY}")
endfunction()

# The tester loads the program from a module, afresh for each start. The tests link the same objects, so that they can
# call the program's functions, and so that the module finds in them all that it needs of the libraries.
function(clamshell_add_program_tests)
  find_package(GTest CONFIG QUIET)
  set(needs ${CLAMSHELL_DESKTOP_NEEDS})
  if(NOT TARGET GTest::gmock)
    list(APPEND needs libgtest-dev libgmock-dev)
  endif()
  if(needs)
    list(JOIN needs " and " needs)
    clamshell_add_refusal(${stem}-tests "${needs}")
    return()
  endif()

  add_library(${stem}_objects OBJECT EXCLUDE_FROM_ALL "${Clamshell_SOURCE_DIR}/simulator/tester/enter.cpp")
  clamshell_compile_for_desktop(${stem}_objects)
  set_target_properties(${stem}_objects PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  # A unique symbol would keep the module from ever being unloaded.
  target_compile_options(${stem}_objects PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
  add_library(${stem}_module MODULE EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${stem}_objects>)

  set(module "${CMAKE_CURRENT_BINARY_DIR}/${stem}_module_$<CONFIG>.cpp")
  file(GENERATE OUTPUT "${module}" CONTENT "#include \"simulator/tester/loaded_program.hpp\"
const char* const clamshell::sim::program_module = R\"($<TARGET_FILE:${stem}_module>)\";\n")
  add_executable(${stem}-tests EXCLUDE_FROM_ALL ${arg_TESTS} "${module}")
  target_include_directories(${stem}-tests PRIVATE ${arg_INCLUDE_DIRECTORIES})
  target_compile_definitions(${stem}-tests PRIVATE ${arg_COMPILE_DEFINITIONS})
  target_link_libraries(${stem}-tests PRIVATE ${stem}_objects clamshell_tester clamshell_app GTest::gmock GTest::gtest_main)
  set_target_properties(${stem}-tests PROPERTIES ENABLE_EXPORTS ON UNITY_BUILD OFF)
  add_dependencies(${stem}-tests ${stem}_module)
  include(GoogleTest)
  gtest_discover_tests(${stem}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()
