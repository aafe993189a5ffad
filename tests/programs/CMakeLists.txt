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

if(TARGET device AND NOT CLAMSHELL_HAS_ARM_LIBRARIES)
  return()
endif()
clamshell_add_program(Filer
  UID 0x0C1A5EF1
  VERSION 1.0
  ICON ../../examples/hello/icon.png
  SOURCES filer.cpp
  TESTS filer_test.cpp
  STACK 32K
  NO_PAGE)
target_compile_options(filer-tests PRIVATE -O0)
if(NOT CLAMSHELL_SANITIZE)
  # These give the C library's calls other names.
  target_compile_options(filer-desktop PRIVATE -O1 -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -D_FILE_OFFSET_BITS=64)
endif()
set_target_properties(filer-desktop filer-tests PROPERTIES EXCLUDE_FROM_ALL OFF)

set(drives_test bash "${CMAKE_CURRENT_SOURCE_DIR}/drives_test.sh")
add_test(NAME Drives.OfADesktopBuild COMMAND ${drives_test} "$<TARGET_FILE:filer-desktop>")
get_target_property(has_unicorn clamshell_eka1 CLAMSHELL_HAS_UNICORN)
if(TARGET device AND has_unicorn)
  foreach(family IN ITEMS 9210 psion)
    add_test(NAME Drives.OfAPackage.${family}
      COMMAND ${drives_test} "$<TARGET_FILE:clamshell>" --run "${CMAKE_CURRENT_BINARY_DIR}/filer-${family}.sis")
  endforeach()
endif()
