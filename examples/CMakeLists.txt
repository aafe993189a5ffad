# A build for the devices alone makes only the smallest example.
if(NOT CLAMSHELL_SIMULATOR)
  set(CLAMSHELL_OUTPUT_DIRECTORY "${CLAMSHELL_PACKAGE_DIR}")
  add_subdirectory(hello)
  return()
endif()

if(CLAMSHELL_TESTS)
  add_custom_target(examples ALL)
else()
  add_custom_target(examples)
endif()

set(CLAMSHELL_OUTPUT_DIRECTORY "${CLAMSHELL_EXAMPLE_DIR}")
file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH example)
  add_subdirectory(${example})
  add_dependencies(examples ${example}-desktop)
  if(TARGET web)
    add_dependencies(examples ${example}-page)
  endif()
  if(TARGET device)
    add_dependencies(examples ${example}_packages)
  endif()
  if(TARGET ${example}_module)
    target_compile_options(${example}-tests PRIVATE -O0)
    if(CLAMSHELL_TESTS)
      set_target_properties(${example}-tests PROPERTIES EXCLUDE_FROM_ALL OFF)
    endif()
  endif()
endforeach()

# The manual shows hello's packages beside Clamshell's.
if(TARGET device)
  set(packages hello-9210.sis hello-9300.sis hello-psion.sis)
  list(TRANSFORM packages PREPEND "${CLAMSHELL_EXAMPLE_DIR}/")
  add_custom_target(hello_beside_clamshell
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${CLAMSHELL_PACKAGE_DIR}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${packages} "${CLAMSHELL_PACKAGE_DIR}"
    VERBATIM)
  add_dependencies(hello_beside_clamshell hello_packages)
  add_dependencies(device hello_beside_clamshell)
endif()
