# Says what a missing tool leaves out of the build. CLAMSHELL_REQUIRE_ALL makes that an error.
function(clamshell_left_out what packages)
  if(CLAMSHELL_REQUIRE_ALL)
    message(FATAL_ERROR "Cannot build ${what}: install ${packages}")
  endif()
  message(STATUS "Left out: ${what} (install ${packages})")
endfunction()
