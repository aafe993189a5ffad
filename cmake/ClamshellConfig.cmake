# find_package(Clamshell). A program is compiled together with Clamshell's sources, for three or four processors, so
# those are what is installed.
if(NOT COMMAND clamshell_add_program)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/../source" "${CMAKE_BINARY_DIR}/clamshell")
endif()
