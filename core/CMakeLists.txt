file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(clamshell_core STATIC ${sources})
target_link_libraries(clamshell_core PUBLIC clamshell_platform)
clamshell_freestanding(clamshell_core)
