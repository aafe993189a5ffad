if(NOT TARGET clamshell_eka1 OR NOT TARGET clamshell_arm)
  return()
endif()
get_target_property(has_unicorn clamshell_eka1 CLAMSHELL_HAS_UNICORN)
if(NOT has_unicorn)
  return()
endif()

clamshell_add_arm_program(specimens
  SOURCES arm/crashes.cpp arm/faulty_kernel.cpp arm/faulty_windows.cpp arm/heap.cpp arm/long_work.cpp arm/sound.cpp arm/processor.S)
clamshell_add_arm_program(idle_launcher APP SOURCES arm/idle_launcher.cpp)
clamshell_add_arm_program(specimens PSION SOURCES arm/psion.cpp ../../../epoc/app/session.cpp
  ../../../epoc/system/panic.cpp "${PROJECT_BINARY_DIR}/epoc/games/clamshell_identity.cpp")
clamshell_add_tests(eka1_tests SOURCES bench.cpp
  LIBRARIES clamshell_eka1 clamshell_terminal clamshell_packer clamshell_screen clamshell_storage clamshell_test_host)
get_target_property(has_libdw clamshell_eka1 CLAMSHELL_HAS_LIBDW)
target_compile_definitions(eka1_tests PRIVATE CLAMSHELL_HAS_LIBDW=$<BOOL:${has_libdw}>)
add_dependencies(eka1_tests clamshell_arm clamshell_psion)
target_compile_definitions(eka1_tests PRIVATE CLAMSHELL_ARM_DIR="${CLAMSHELL_ARM_DIR}"
  CLAMSHELL_PSION_DIR="${CLAMSHELL_PSION_DIR}")
