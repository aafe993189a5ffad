# What any program may use: text, random numbers and drawing.
file(GLOB sources CONFIGURE_DEPENDS base/*.cpp ui/*.cpp)
add_library(clamshell_ui STATIC ${sources})
target_link_libraries(clamshell_ui PUBLIC clamshell_platform)
clamshell_freestanding(clamshell_ui)
clamshell_add_baked_art(clamshell_ui core_art.cpp)

# The frames, and the menus, dialogs and messages that they show.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS frames/*.cpp app/*.cpp)
if(CLAMSHELL_TARGET MATCHES "series80|psion")
  list(FILTER sources EXCLUDE REGEX "/frames\\.cpp$")
endif()
add_library(clamshell_app STATIC ${sources})
target_link_libraries(clamshell_app PUBLIC clamshell_ui)
clamshell_freestanding(clamshell_app)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS games/*.cpp shell/*.cpp)
add_library(clamshell_core STATIC ${sources})
target_link_libraries(clamshell_core PUBLIC clamshell_app)
clamshell_freestanding(clamshell_core)
target_compile_definitions(clamshell_core PRIVATE CLAMSHELL_VERSION="${PROJECT_VERSION}")
