# The host's side of the pages' build, which compiles simulator/web with the WebAssembly toolchain.
set(CLAMSHELL_WASM_DIR "${PROJECT_BINARY_DIR}/wasm" CACHE INTERNAL "")

# It only holds the calls that add the pages there.
add_custom_target(clamshell_pages)

# Adds a target that builds the target of the same name there. Further arguments are add_custom_target's.
function(clamshell_add_page_target target)
  add_custom_target(${target} ${ARGN}
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CLAMSHELL_WASM_DIR}" "-DGENERATOR=${CLAMSHELL_CROSS_GENERATOR}" -DPAGE=${target}
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/build_page.cmake"
    VERBATIM)
  add_dependencies(${target} clamshell_baked_art)
endfunction()

# The files beside the page that let a browser install it.
cmake_path(GET CLAMSHELL_PAGE PARENT_PATH page_folder)
set(CLAMSHELL_PAGE_COMPANIONS manifest.webmanifest service-worker.js icon-180.png icon-192.png icon-512.png)
list(TRANSFORM CLAMSHELL_PAGE_COMPANIONS PREPEND "${page_folder}/")
clamshell_draw_icon("${page_folder}/icon-180.png" 4 26)
clamshell_draw_icon("${page_folder}/icon-192.png" 5 16)
clamshell_draw_icon("${page_folder}/icon-512.png" 10 96)
foreach(name IN ITEMS manifest.webmanifest service-worker.js)
  set(source "${PROJECT_SOURCE_DIR}/simulator/web/install/${name}")
  add_custom_command(OUTPUT "${page_folder}/${name}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${page_folder}/${name}" DEPENDS "${source}" VERBATIM)
endforeach()

# A program's page looks for its tools only when it is built.
if(CLAMSHELL_WEB)
  set(FOLDER "${CLAMSHELL_WASM_DIR}")
  include(cmake/page_tools.cmake)
  if(page_needs)
    clamshell_left_out("the web page" "${page_needs}")
  else()
    clamshell_add_page_target(web ALL DEPENDS ${CLAMSHELL_PAGE_COMPANIONS})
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
