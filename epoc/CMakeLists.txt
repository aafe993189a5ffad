# The host build makes the tools, and drives a build of the same tree with the ARM compiler for each system.
if(CLAMSHELL_TARGET MATCHES "^(series80|psion)$")
  include(../cmake/arm_build.cmake)
elseif(CLAMSHELL_TARGET STREQUAL "desktop")
  add_subdirectory(formats)
  add_subdirectory(packer)
  include(../cmake/device.cmake)
endif()
