file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(clamshell_core STATIC ${sources})
target_link_libraries(clamshell_core PUBLIC clamshell_platform)
# Its headers are light, so batches would save little, and its files reuse local names.
set_target_properties(clamshell_core PROPERTIES UNITY_BUILD OFF)
clamshell_freestanding(clamshell_core)
clamshell_add_baked_art(clamshell_core core_art.cpp)
