# The host's side of the device build. Where the target `clamshell_arm` exists, so do these functions.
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
if(NOT arm_compiler_works)
  clamshell_left_out("the device packages" "gcc-arm-none-eabi, libnewlib-dev and libstdc++-arm-none-eabi-dev")
  return()
endif()

set(CLAMSHELL_ARM_DIR "${PROJECT_BINARY_DIR}/arm" CACHE INTERNAL "The ARM build, with its ELF files")
set(more_programs "${CMAKE_CURRENT_BINARY_DIR}/more_programs.cmake")

include(ExternalProject)
ExternalProject_Add(clamshell_arm
  SOURCE_DIR "${PROJECT_SOURCE_DIR}"
  BINARY_DIR "${CLAMSHELL_ARM_DIR}"
  CMAKE_ARGS
    --log-level=WARNING --no-warn-unused-cli
    "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/armv4t.cmake"
    -DCMAKE_BUILD_TYPE=MinSizeRel
    "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
    "-DCLAMSHELL_ARM_COMPILER=${CLAMSHELL_ARM_COMPILER}"
    "-DCLAMSHELL_BAKED_DIR=${CLAMSHELL_BAKED_DIR}"
    "-DCLAMSHELL_MORE_PROGRAMS=${more_programs}"
    "-DCLAMSHELL_WERROR=${CLAMSHELL_WERROR}"
  BUILD_ALWAYS ON
  INSTALL_COMMAND ""
  DEPENDS clamshell_baked_art)
file(GENERATE OUTPUT "${more_programs}" CONTENT "$<TARGET_PROPERTY:clamshell_arm,MORE_PROGRAMS>")

# clamshell_add_arm_program(NAME [APP] SOURCES FILE... [DEFINITIONS NAME=VALUE...])
#
# Has the ARM build link ${CLAMSHELL_ARM_DIR}/NAME.elf. It defines `extern "C" int e32_main()`, or
# as an APP `extern "C" void* new_application()`.
function(clamshell_add_arm_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "APP" "" "SOURCES;DEFINITIONS")
  set(kind exe)
  if(arg_APP)
    set(kind app)
  endif()
  set(sources "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    string(APPEND sources " [[${source}]]")
  endforeach()
  list(JOIN arg_DEFINITIONS " " definitions)
  set_property(TARGET clamshell_arm APPEND_STRING PROPERTY MORE_PROGRAMS
    "clamshell_link_e32(${name} ${kind}${sources})\ntarget_compile_definitions(${name} PRIVATE ${definitions})\n")
endfunction()

# clamshell_add_package(TARGET FILE.sis PROGRAM NAME [LAUNCHER NAME] [MODEL 9210|9300])
#
# Has the custom target TARGET pack ARM programs as Clamshell.exe and Clamshell.app.
function(clamshell_add_package target file)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "PROGRAM;LAUNCHER;MODEL" "")
  if(NOT arg_LAUNCHER)
    set(arg_LAUNCHER launcher)
  endif()
  if(NOT arg_MODEL)
    set(arg_MODEL 9210)
  endif()
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET file PARENT_PATH folder)
  add_dependencies(${target} clamshell_arm clamshell-pack)
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND clamshell-pack ${arg_MODEL} "${CLAMSHELL_ARM_DIR}/${arg_PROGRAM}.elf"
      "${CLAMSHELL_ARM_DIR}/${arg_LAUNCHER}.elf" "${PROJECT_SOURCE_DIR}/assets/icons.txt" "${file}"
    BYPRODUCTS "${file}"
    VERBATIM)
endfunction()

add_custom_target(device ALL COMMENT "Packing the SIS files")
foreach(model 9210 9300)
  clamshell_add_package(device "${CLAMSHELL_PACKAGE_DIR}/clamshell-${model}.sis" PROGRAM Clamshell MODEL ${model})
endforeach()
