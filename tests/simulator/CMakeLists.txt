# These run nothing that is compiled, so the sanitizers would only repeat them.
if(NOT CLAMSHELL_SANITIZE)
  add_test(NAME Run.InstallsAndBuildsOnlyWhatIsNeeded
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/run_test.sh" "${PROJECT_SOURCE_DIR}/run")
  add_test(NAME Includes.PointOneWay
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/includes_test.sh" "${PROJECT_SOURCE_DIR}")
endif()

if(NOT TARGET clamshell)
  return()
endif()

# The sanitizers would only repeat the building of a program.
if(TARGET exercises_packages AND NOT CLAMSHELL_SANITIZE)
  set(with_toolchain toolchain)
endif()

function(clamshell_add_install_test name kind)
  add_test(NAME Install.${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh" ${kind}
    "${PROJECT_BINARY_DIR}" "${CMAKE_COMMAND}" "${CMAKE_CPACK_COMMAND}" "${CLAMSHELL_PAGE}" ${with_toolchain})
  set_tests_properties(Install.${name} PROPERTIES COST 100)
endfunction()

clamshell_add_install_test(PlaysFromAnEmptyPrefix prefix)

find_program(CLAMSHELL_DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(CLAMSHELL_FILE_COMMAND file)
if(CLAMSHELL_DPKG_SHLIBDEPS AND CLAMSHELL_FILE_COMMAND AND EXISTS /etc/debian_version)
  clamshell_add_install_test(MakesADebianPackage deb)
  if(CMAKE_GENERATOR MATCHES Makefiles)
    # There CPack builds first, and so writes the packages that other tests are reading.
    set_tests_properties(Install.MakesADebianPackage PROPERTIES RUN_SERIAL ON)
  endif()
else()
  message(STATUS "Left out: the test of the Debian package (it needs Debian, dpkg-dev and file)")
endif()
