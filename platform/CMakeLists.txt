add_library(clamshell_platform STATIC event_loop.cpp)
clamshell_freestanding(clamshell_platform)

if(CLAMSHELL_TARGET STREQUAL "desktop")
  add_library(clamshell_desktop_limit STATIC ../terminal/limit.cpp)
  target_link_libraries(clamshell_platform PUBLIC clamshell_desktop_limit)
endif()
