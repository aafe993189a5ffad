# Builds the target PAGE of the WebAssembly build in FOLDER. All pages share that build, so they take turns.
cmake_minimum_required(VERSION 3.22)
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
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${FOLDER}" --target ${PAGE} COMMAND_ERROR_IS_FATAL ANY)
