if(NOT TARGET clamshell_eka1 OR NOT TARGET clamshell_arm)
  return()
endif()
get_target_property(has_unicorn clamshell_eka1 CLAMSHELL_HAS_UNICORN)
if(NOT has_unicorn)
  return()
endif()

clamshell_add_arm_program(relay SOURCES arm/relay.cpp)
clamshell_add_arm_program(relay PSION SOURCES arm/relay.cpp)
clamshell_add_tests(drives_tests SOURCES ../eka1/bench.cpp
  LIBRARIES clamshell_eka1 clamshell_packer clamshell_screen clamshell_storage clamshell_test_host)
add_dependencies(drives_tests clamshell_arm clamshell_psion)
target_compile_definitions(drives_tests PRIVATE CLAMSHELL_ARM_DIR="${CLAMSHELL_ARM_DIR}"
  CLAMSHELL_PSION_DIR="${CLAMSHELL_PSION_DIR}")
