# What any program's desktop build and tests are made of.
foreach(folder IN ITEMS device_drawing drives options posix program screen script session storage tester window)
  add_subdirectory(${folder})
endforeach()
if(NOT CLAMSHELL_SIMULATOR)
  return()
endif()

foreach(folder IN ITEMS cli eka1 games pictures)
  add_subdirectory(${folder})
endforeach()

add_executable(clamshell main.cpp)
target_link_libraries(clamshell PRIVATE clamshell_cli clamshell_posix)
set_target_properties(clamshell PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Every shared library costs memory and start-up time.
include(CheckLinkerFlag)
set(light_link -static-libstdc++ -static-libgcc -Wl,--gc-sections)
check_linker_flag(CXX "${light_link}" CLAMSHELL_CAN_LINK_LIGHT)
if(CLAMSHELL_CAN_LINK_LIGHT AND NOT CLAMSHELL_SANITIZE)
  target_link_options(clamshell PRIVATE ${light_link})
endif()

if(PROJECT_IS_TOP_LEVEL)
  include("${PROJECT_SOURCE_DIR}/cmake/install.cmake")
endif()
