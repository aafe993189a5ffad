# Reads the variables of clamshell_add_program.
function(clamshell_add_packages)
  if(NOT TARGET clamshell_arm OR CLAMSHELL_NO_PACKAGES)
    # This project only notes what a missing tool leaves out. For any other, the packages are the default build.
    if(CLAMSHELL_DEVICE AND NOT PROJECT_NAME STREQUAL "Clamshell")
      clamshell_add_refusal(${stem}_packages "${CLAMSHELL_DEVICE_NEEDS}" ALL)
    endif()
    return()
  endif()

  # A version is a decimal, so 1.1 is 1.10.
  string(REPLACE "." ";" numbers "${arg_VERSION}.0.0")
  list(POP_FRONT numbers major minor build)
  string(SUBSTRING "${minor}0" 0 2 hundredths)
  math(EXPR hundredths "1${hundredths} - 100")
  set(identity "${CMAKE_CURRENT_BINARY_DIR}/${stem}_identity.cpp")
  file(CONFIGURE OUTPUT "${identity}" CONTENT [[
#include "epoc/identity.hpp"
const clamshell::epoc::Identity clamshell::epoc::program_identity{${arg_UID}, ${major}, ${hundredths}, ${build}, {"${name}"}};
]])

  add_dependencies(clamshell_arm ${stem}_baking)
  add_dependencies(clamshell_psion ${stem}_baking)
  set_property(TARGET clamshell_arm clamshell_psion APPEND_STRING PROPERTY MORE_PROGRAMS
    "clamshell_link_program(${name} [[${identity}]] ${parts_of_program})\n")

  # The limit is this project's own, and a user's compiler may miss it.
  set(choices --any-size)
  if(CLAMSHELL_WERROR AND name STREQUAL "Clamshell")
    set(choices "")
  endif()
  if(arg_HEAP)
    list(APPEND choices --heap ${arg_HEAP})
  endif()
  if(arg_STACK)
    list(APPEND choices --stack ${arg_STACK})
  endif()
  set(models 9210 9300 psion)
  set(folders "${CLAMSHELL_ARM_DIR}" "${CLAMSHELL_ARM_DIR}" "${CLAMSHELL_PSION_DIR}")
  set(packages "")
  set(linked "")
  foreach(model folder IN ZIP_LISTS models folders)
    set(parts "${folder}/${name}.elf" "${folder}/${name}-launcher.elf")
    set(package "${arg_OUTPUT_DIRECTORY}/${stem}-${model}.sis")
    set(symbols "${arg_OUTPUT_DIRECTORY}/${stem}-${model}.elf")
    add_custom_command(OUTPUT "${package}" "${symbols}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${arg_OUTPUT_DIRECTORY}"
      COMMAND clamshell-pack ${model} ${parts} "${arg_ICON}" "${package}" ${choices}
      COMMAND "${CMAKE_COMMAND}" -E copy "${folder}/${name}.elf" "${symbols}"
      DEPENDS clamshell-pack ${parts} "${arg_ICON}"
      VERBATIM)
    list(APPEND packages "${package}")
    list(APPEND linked ${parts})
  endforeach()

  # It stands for the ARM builds, so that only a program that has changed is packed again.
  list(REMOVE_DUPLICATES linked)
  add_custom_target(${stem}_linked COMMAND "${CMAKE_COMMAND}" -E true BYPRODUCTS ${linked} COMMENT "Linked ${name}")
  add_dependencies(${stem}_linked clamshell_arm clamshell_psion)
  add_custom_target(${stem}_packages ALL DEPENDS ${packages})
  add_dependencies(${stem}_packages ${stem}_linked)
  add_dependencies(device ${stem}_packages)
endfunction()
