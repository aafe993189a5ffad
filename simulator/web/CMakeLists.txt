# The WebAssembly build: the module, then the script that holds it, then the one file. See cmake/web.cmake.
enable_language(C)
set_target_properties(clamshell_ui clamshell_app clamshell_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_library(clamshell_exports OBJECT module.cpp)
add_library(clamshell_program_exports OBJECT program_module.cpp)
file(GLOB page_sources CONFIGURE_DEPENDS page/*)

# Adds the target that writes the file `page`. With GAMES, it has all that is about Clamshell's games.
function(clamshell_link_page target name version page)
  cmake_parse_arguments(PARSE_ARGV 4 arg "GAMES" "" "${CLAMSHELL_SOURCE_LISTS}")
  set(module ${target}-module)
  add_executable(${module})
  if(arg_GAMES)
    clamshell_compile_program(${module})
  else()
    clamshell_cross_compile_program(${module})
    target_link_libraries(${module} PRIVATE clamshell_program_exports -lc++ -lc++abi)
    target_link_options(${module} PRIVATE LINKER:-z,stack-size=1048576)
  endif()
  target_link_libraries(${module} PRIVATE clamshell_exports ${arg_LIBRARIES} clamshell_app)
  set_target_properties(${module} PROPERTIES SUFFIX .wasm)

  set(bundler "${PROJECT_SOURCE_DIR}/cmake/bundle_page.cmake")
  add_custom_command(
    OUTPUT "${page}"
    COMMAND "${CMAKE_COMMAND}" "-DESBUILD=${CLAMSHELL_ESBUILD}" "-DMODULE=$<TARGET_FILE:${module}>" "-DPAGE=${page}"
      -DNAME=${name} -DVERSION=${version} -DGAMES=${arg_GAMES} -P "${bundler}"
    DEPENDS ${module} ${page_sources} "${bundler}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/page"
    COMMENT "Putting the page of ${name} together"
    VERBATIM)
  add_custom_target(${target} DEPENDS "${page}")
endfunction()

clamshell_link_page(web Clamshell ${PROJECT_VERSION} "${CLAMSHELL_PAGE}" GAMES SOURCES games_module.cpp LIBRARIES clamshell_core)
include("${PROJECT_BINARY_DIR}/settings.cmake")
clamshell_link_more_pages()
