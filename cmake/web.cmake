# The host's side of the pages' build, which compiles simulator/web with the WebAssembly toolchain.
set(CLAMSHELL_WASM_DIR "${PROJECT_BINARY_DIR}/wasm" CACHE INTERNAL "")

# It only holds the calls that add the pages there.
add_custom_target(clamshell_pages)

# Adds a target that builds the target of the same name there. Further arguments are add_custom_target's.
function(clamshell_add_page_target target)
  add_custom_target(${target} ${ARGN}
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CLAMSHELL_WASM_DIR}" "-DGENERATOR=${CMAKE_GENERATOR}" -DPAGE=${target}
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/build_page.cmake"
    VERBATIM)
  add_dependencies(${target} clamshell_baked_art)
endfunction()

# A program's page looks for its tools only when it is built.
if(CLAMSHELL_WEB)
  set(FOLDER "${CLAMSHELL_WASM_DIR}")
  include(cmake/page_tools.cmake)
  if(page_needs)
    clamshell_left_out("the web page" "${page_needs}")
  else()
    clamshell_add_page_target(web ALL)
  endif()
endif()

set(settings "macro(clamshell_link_more_pages)\n$<TARGET_PROPERTY:clamshell_pages,CALLS>endmacro()\n")
foreach(name IN ITEMS CMAKE_CXX_COMPILER_LAUNCHER CMAKE_MAKE_PROGRAM CLAMSHELL_WASM_COMPILER CLAMSHELL_ESBUILD
    CLAMSHELL_BAKED_DIR CLAMSHELL_PAGE CLAMSHELL_WERROR)
  if(DEFINED ${name})
    string(APPEND settings "set(${name} [[${${name}}]] CACHE STRING \"\" FORCE)\n")
  endif()
endforeach()
file(GENERATE OUTPUT "${CLAMSHELL_WASM_DIR}/settings.cmake" CONTENT "${settings}")
