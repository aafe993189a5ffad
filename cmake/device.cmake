# The host's side of the device build. Where the target `clamshell_arm` exists, so does all below.
set(CLAMSHELL_DEVICE_NEEDS "gcc-arm-none-eabi, libnewlib-dev, libstdc++-arm-none-eabi-dev and libzopfli-dev" CACHE INTERNAL "")
if(NOT CLAMSHELL_DEVICE)
  return()
endif()

function(clamshell_has_headers result compiler)
  execute_process(COMMAND "${compiler}" -xc++ -E -include algorithm -include cstring /dev/null
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  string(COMPARE EQUAL "${status}" 0 found)
  set(${result} ${found} PARENT_SCOPE)
endfunction()

find_program(CLAMSHELL_ARM_COMPILER arm-none-eabi-g++)
clamshell_has_headers(arm_compiler_works "${CLAMSHELL_ARM_COMPILER}")
if(NOT arm_compiler_works OR NOT TARGET clamshell-pack)
  clamshell_left_out("the device packages" "${CLAMSHELL_DEVICE_NEEDS}")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/arm_libraries.cmake")
clamshell_has_arm_libraries(has_libraries)
set(CLAMSHELL_HAS_ARM_LIBRARIES ${has_libraries} CACHE INTERNAL "")
if(CLAMSHELL_SIMULATOR AND NOT has_libraries)
  clamshell_left_out("the packages that use the C library" "${CLAMSHELL_ARM_LIBRARIES_NEED}")
endif()

# The host's flags never reach the ARM builds, so a second host build can use those of the first.
set(CLAMSHELL_ARM_BUILDS_FROM "" CACHE PATH "Another host build, whose ARM builds this one uses")
set(arm_builds "${PROJECT_BINARY_DIR}")
if(CLAMSHELL_ARM_BUILDS_FROM)
  set(arm_builds "${CLAMSHELL_ARM_BUILDS_FROM}")
endif()
set(CLAMSHELL_ARM_DIR "${arm_builds}/arm" CACHE INTERNAL "The Series 80 build, with its ELF files")
set(CLAMSHELL_PSION_DIR "${arm_builds}/psion" CACHE INTERNAL "The Psion build, with its ELF files")

include(ExternalProject)
function(clamshell_add_arm_build name toolchain folder)
  if(CLAMSHELL_ARM_BUILDS_FROM)
    add_custom_target(${name} COMMAND "${CMAKE_COMMAND}" --build "${folder}" VERBATIM)
    return()
  endif()
  set(more_programs "${CMAKE_CURRENT_BINARY_DIR}/more_${toolchain}_programs.cmake")
  ExternalProject_Add(${name}
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    BINARY_DIR "${folder}"
    CMAKE_GENERATOR "${CLAMSHELL_CROSS_GENERATOR}"
    CMAKE_ARGS
      --log-level=WARNING --no-warn-unused-cli
      "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/${toolchain}.cmake"
      -DCMAKE_BUILD_TYPE=MinSizeRel
      "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
      "-DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
      "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
      "-DCLAMSHELL_ARM_COMPILER=${CLAMSHELL_ARM_COMPILER}"
      "-DCLAMSHELL_BAKED_DIR=${CLAMSHELL_BAKED_DIR}"
      "-DCLAMSHELL_MORE_PROGRAMS=${more_programs}"
      "-DCLAMSHELL_WERROR=${CLAMSHELL_WERROR}"
    BUILD_COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" -P "${PROJECT_SOURCE_DIR}/cmake/build_arm.cmake"
    BUILD_ALWAYS ON
    INSTALL_COMMAND ""
    DEPENDS clamshell_baked_art)
  file(GENERATE OUTPUT "${more_programs}" CONTENT "$<TARGET_PROPERTY:${name},MORE_PROGRAMS>")
endfunction()
clamshell_add_arm_build(clamshell_arm armv4t "${CLAMSHELL_ARM_DIR}")
clamshell_add_arm_build(clamshell_psion armv4 "${CLAMSHELL_PSION_DIR}")

# clamshell_add_arm_program(NAME [APP] [PSION] SOURCES FILE... [DEFINITIONS NAME=VALUE...])
#
# Links NAME.elf in CLAMSHELL_ARM_DIR or CLAMSHELL_PSION_DIR. It defines `extern "C" int e32_main()`, or
# as an APP `extern "C" void* new_application()`.
function(clamshell_add_arm_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "APP;PSION" "" "SOURCES;DEFINITIONS")
  set(kind exe)
  if(arg_APP)
    set(kind app)
  endif()
  set(build clamshell_arm)
  if(arg_PSION)
    set(build clamshell_psion)
  endif()
  set(sources "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    string(APPEND sources " [[${source}]]")
  endforeach()
  list(JOIN arg_DEFINITIONS " " definitions)
  set_property(TARGET ${build} APPEND_STRING PROPERTY MORE_PROGRAMS
    "clamshell_link_e32(${name} ${kind}${sources})\ntarget_compile_definitions(${name} PRIVATE ${definitions})\n")
endfunction()

add_custom_target(device ALL)
