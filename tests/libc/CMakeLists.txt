if(NOT TARGET clamshell OR NOT TARGET device OR NOT CLAMSHELL_HAS_ARM_LIBRARIES)
  return()
endif()
get_target_property(has_unicorn clamshell_eka1 CLAMSHELL_HAS_UNICORN)
find_path(CLAMSHELL_STB_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT CLAMSHELL_STB_DIR OR NOT has_unicorn)
  clamshell_left_out("the tests of the C library" "libstb-dev and libunicorn-dev")
  return()
endif()

clamshell_add_program(Exercises
  UID 0x0C1A5EF8
  VERSION 1.0
  ICON ../../examples/hello/icon.png
  SOURCES main.c c_library.c files.c pictures.c crashes.c cpp_library.cpp cpp_crashes.cpp
  COMPILE_DEFINITIONS [[GREETING="hello there"]]
  COMPILE_OPTIONS -frtti -isystem${CLAMSHELL_STB_DIR}
  HEAP 2M
  STACK 32K
  NO_PAGE)
# stb shifts negative numbers.
set_source_files_properties(pictures.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)
set_target_properties(exercises-desktop PROPERTIES EXCLUDE_FROM_ALL OFF)

clamshell_add_program(Tally
  UID 0x0C1A5EF9
  VERSION 1.0
  ICON ../../examples/hello/icon.png
  SOURCES tally.cpp tally_root.c
  COMPILE_DEFINITIONS [[LABEL="root"]]
  COMPILE_OPTIONS -frtti)
if(TARGET web)
  set_target_properties(tally-page PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

add_test(NAME Examples.KeepTheirFiles
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/examples_test.sh" "$<TARGET_FILE:clamshell>" "$<TARGET_FILE:notes-desktop>")
foreach(test IN ITEMS results crashes closing)
  add_test(NAME CLibrary.${test}
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${test}_test.sh" "$<TARGET_FILE:clamshell>" "$<TARGET_FILE:exercises-desktop>")
endforeach()
