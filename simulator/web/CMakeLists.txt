# The WebAssembly build: the module, then the script that holds it, then the one file. See cmake/web.cmake.
set_target_properties(clamshell_ui clamshell_app clamshell_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(clamshell_module module.cpp)
target_link_libraries(clamshell_module PRIVATE clamshell_core)
set_target_properties(clamshell_module PROPERTIES OUTPUT_NAME clamshell SUFFIX .wasm)

file(GLOB sources CONFIGURE_DEPENDS page/*)
add_custom_command(
  OUTPUT "${CLAMSHELL_PAGE}"
  COMMAND "${CMAKE_COMMAND}" "-DESBUILD=${CLAMSHELL_ESBUILD}" "-DMODULE=$<TARGET_FILE:clamshell_module>"
    "-DPAGE=${CLAMSHELL_PAGE}" "-DVERSION=${PROJECT_VERSION}" -P "${PROJECT_SOURCE_DIR}/cmake/web_page.cmake"
  DEPENDS clamshell_module ${sources} "${PROJECT_SOURCE_DIR}/cmake/web_page.cmake"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/page"
  COMMENT "Putting the page together"
  VERBATIM)
add_custom_target(page ALL DEPENDS "${CLAMSHELL_PAGE}")
