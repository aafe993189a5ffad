# It reads Linux's /proc.
find_package(X11 QUIET)
if(TARGET clamshell AND X11_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(light_bench light.cpp)
  target_link_libraries(light_bench PRIVATE clamshell_test_desktop clamshell_test_program)
endif()
