# Builds the target PAGE of the WebAssembly build in FOLDER. All pages share that build, so they take turns.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/build_inside.cmake")
file(LOCK "${FOLDER}" DIRECTORY)

set(stamp "${FOLDER}/configured.stamp")
if("${FOLDER}/settings.cmake" IS_NEWER_THAN "${stamp}")
  include("${FOLDER}/settings.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/page_tools.cmake")
  if(page_needs)
    message(FATAL_ERROR "To build a web page, install ${page_needs}.")
  endif()
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}/.." -B "${FOLDER}" -G "${GENERATOR}"
      -C "${FOLDER}/settings.cmake" --toolchain "${CMAKE_CURRENT_LIST_DIR}/wasm32.cmake"
      -DCMAKE_BUILD_TYPE=MinSizeRel "-DCLAMSHELL_ESBUILD=${CLAMSHELL_ESBUILD}"
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH "${stamp}")
endif()

clamshell_build_inside(--target ${PAGE})
if(failed AND said MATCHES "undefined symbol: clamshell::program_main")
  message(FATAL_ERROR "A page has no console, so it needs void clamshell::program_main(Host& host) in place of main.")
elseif(failed)
  message(FATAL_ERROR "The page's build failed. See docs/c-library.md for what a page lacks.")
endif()
