if(NOT TARGET clamshell_native_games)
  return()
endif()
get_target_property(has_unicorn clamshell_eka1 CLAMSHELL_HAS_UNICORN)
if(NOT TARGET device OR NOT has_unicorn)
  clamshell_left_out("the tests that run ARM code" "gcc-arm-none-eabi and libunicorn-dev")
  return()
endif()

add_library(clamshell_playback STATIC budget.cpp made_scenarios.cpp playback.cpp scenario.cpp)
target_link_libraries(clamshell_playback PUBLIC clamshell_eka1 clamshell_formats clamshell_cli clamshell_test_host clamshell_test_rig)
target_compile_options(clamshell_playback PRIVATE -O0)
target_compile_definitions(clamshell_playback PUBLIC
  CLAMSHELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  CLAMSHELL_PACKAGE_DIR="${CLAMSHELL_PACKAGE_DIR}"
  CLAMSHELL_ARM_DIR="${CLAMSHELL_ARM_DIR}"
  CLAMSHELL_PSION_DIR="${CLAMSHELL_PSION_DIR}")
add_dependencies(clamshell_playback device)

clamshell_add_program(Probe UID 0x0C1A5E1F VERSION 1.0 ICON ../../examples/hello/icon.png SOURCES probe/probe.cpp
  OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

clamshell_add_tests(device_tests LIBRARIES clamshell_cli clamshell_playback)

target_compile_definitions(device_tests PRIVATE CLAMSHELL_PROBE="${CMAKE_CURRENT_BINARY_DIR}/probe")
clamshell_add_program(Scroller UID 0x0C1A5E7A VERSION 1.0 ICON ../../examples/hello/icon.png SOURCES scroller/scroller.cpp)
target_compile_definitions(device_tests PRIVATE CLAMSHELL_SCROLLER="${CMAKE_CURRENT_BINARY_DIR}/scroller")

add_executable(device-budgets budgets_main.cpp)
target_link_libraries(device-budgets PRIVATE clamshell_playback)
target_compile_options(device-budgets PRIVATE -O0)
set_target_properties(device-budgets PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
