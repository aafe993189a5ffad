set(CLAMSHELL_ARM_LIBRARIES_NEED "libnewlib-arm-none-eabi and libstdc++-arm-none-eabi-newlib")

# Whether CLAMSHELL_ARM_COMPILER has the C and C++ libraries, and not only their headers.
function(clamshell_has_arm_libraries result)
  set(${result} ON PARENT_SCOPE)
  foreach(library IN ITEMS libc.a libstdc++_nano.a)
    execute_process(COMMAND "${CLAMSHELL_ARM_COMPILER}" -print-file-name=${library} OUTPUT_VARIABLE path)
    if(NOT IS_ABSOLUTE "${path}")
      set(${result} OFF PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
