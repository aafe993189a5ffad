# Builds the cross build in FOLDER, and leaves `failed` and `said`. Arguments are those of `cmake --build`.
macro(clamshell_build_inside)
  # make keeps its job server from a script, and would then run one job at a time.
  unset(ENV{MAKEFLAGS})
  if(NOT DEFINED ENV{CMAKE_BUILD_PARALLEL_LEVEL})
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    set(ENV{CMAKE_BUILD_PARALLEL_LEVEL} ${cores})
  endif()
  set(ENV{LC_ALL} C) # The advice depends on the tools' words.
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${FOLDER}" ${ARGN}
    RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said ECHO_OUTPUT_VARIABLE ECHO_ERROR_VARIABLE)
endmacro()
