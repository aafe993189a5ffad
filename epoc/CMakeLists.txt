# The host build makes the tools, and drives a second build of the same tree with the ARM compiler.
if(CMAKE_CROSSCOMPILING)
  include(../cmake/arm_build.cmake)
else()
  add_subdirectory(formats)
  add_subdirectory(packer)
  include(../cmake/device.cmake)
endif()
