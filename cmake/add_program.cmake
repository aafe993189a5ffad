include("${CMAKE_CURRENT_LIST_DIR}/program_desktop.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/program_packages.cmake")

# clamshell_add_program(NAME UID 0x... VERSION N.N ICON FILE SOURCES FILE... [PICTURES FILE.png...] [TESTS FILE...]
#                       [INCLUDE_DIRECTORIES DIR...] [LIBRARIES clamshell_core] [OUTPUT_DIRECTORY DIR] [PACKAGES_ONLY])
#
# Builds name-9210.sis, name-9300.sis and name-psion.sis, and adds the targets name-desktop, name-page and, with TESTS,
# name-tests. See docs/your-own-program.md.
function(clamshell_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PACKAGES_ONLY" "UID;VERSION;ICON;OUTPUT_DIRECTORY"
    "SOURCES;PICTURES;TESTS;INCLUDE_DIRECTORIES;LIBRARIES")
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY "${CLAMSHELL_OUTPUT_DIRECTORY}")
  endif()
  get_filename_component(arg_ICON "${arg_ICON}" ABSOLUTE)
  get_filename_component(arg_OUTPUT_DIRECTORY "${arg_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  clamshell_check_program()
  string(TOLOWER ${name} stem)

  set(art "${CMAKE_CURRENT_BINARY_DIR}/${stem}_pictures")
  clamshell_bake_program_art("${art}" ${name} "${arg_ICON}" ${arg_PICTURES})
  add_custom_target(${stem}_baking DEPENDS "${art}/pictures.cpp")
  list(APPEND arg_SOURCES "${art}/pictures.cpp")
  list(APPEND arg_INCLUDE_DIRECTORIES "${art}")

  # The same arguments, as the cross builds are to read them.
  set(parts_of_program "LIBRARIES ${arg_LIBRARIES}")
  foreach(list IN ITEMS SOURCES INCLUDE_DIRECTORIES)
    string(APPEND parts_of_program " ${list}")
    foreach(path IN LISTS arg_${list})
      cmake_path(ABSOLUTE_PATH path)
      string(APPEND parts_of_program " [[${path}]]")
    endforeach()
  endforeach()

  clamshell_add_packages()
  if(arg_PACKAGES_ONLY)
    return()
  endif()
  clamshell_add_desktop_build()
  clamshell_add_page()
  if(arg_TESTS)
    clamshell_add_program_tests()
  endif()
endfunction()

# Adds a target that only says what to install. Further arguments are add_custom_target's.
function(clamshell_add_refusal target needs)
  add_custom_target(${target} ${ARGN}
    COMMAND "${CMAKE_COMMAND}" "-DADVICE=To build ${target}, install ${needs}, and run cmake again."
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/refuse.cmake"
    VERBATIM)
endfunction()

# Reads the variables of clamshell_add_program, as does the next.
function(clamshell_add_page)
  set(calls "set_source_files_properties([[${art}/pictures.cpp]] PROPERTIES GENERATED ON)\n")
  set_property(TARGET clamshell_pages APPEND_STRING PROPERTY CALLS
    "${calls}clamshell_link_page(${stem}-page ${name} ${arg_VERSION} [[${arg_OUTPUT_DIRECTORY}/${stem}.html]] ${parts_of_program})\n")
  clamshell_add_page_target(${stem}-page)
  add_dependencies(${stem}-page ${stem}_baking)
endfunction()

function(clamshell_check_program)
  string(LENGTH "${name}" length)
  string(TOLOWER "${name}" stem)
  string(TOLOWER "${arg_UID}" uid)
  string(REPEAT "[0-9a-f]" 6 six_digits)
  get_property(uids GLOBAL PROPERTY CLAMSHELL_UIDS)
  set(fault "")
  if(NOT name MATCHES "^[A-Za-z][A-Za-z0-9]*$" OR length GREATER 16)
    set(fault "The name becomes a folder, so use 1 to 16 of A-Z, a-z and 0-9, and start with a letter.")
  elseif(TARGET ${stem}_baking)
    set(fault "Another program has that name. Choose a new one.")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    set(fault "'${arg_UNPARSED_ARGUMENTS}' follows no keyword. Give the name, then UID, VERSION, ICON and SOURCES.")
  elseif(NOT uid MATCHES "^0x0[1-9a-f]${six_digits}$")
    set(fault "The UID is '${arg_UID}'. Make one up from 0x01000000 to 0x0FFFFFFF, which need no registration.")
  elseif(uid IN_LIST uids)
    set(fault "Another program has the UID ${arg_UID}, and installing one would remove the other. Make up a new one.")
  elseif(NOT arg_VERSION MATCHES "^(0|[1-9][0-9]?)(\\.[0-9][0-9]?(\\.(0|[1-9][0-9]?[0-9]?[0-9]?))?)?$")
    set(fault "The VERSION is '${arg_VERSION}'. Write one from 0.0 to 99.99, such as 1.0, 1.25 or 1.2.3.")
  elseif(NOT EXISTS "${arg_ICON}" OR IS_DIRECTORY "${arg_ICON}")
    set(fault "There is no icon at '${arg_ICON}'. Name a PNG file after ICON.")
  elseif(NOT arg_SOURCES)
    set(fault "There are no sources. Name the C++ files after SOURCES.")
  endif()
  if(fault)
    message(FATAL_ERROR "Cannot add the program '${name}'. ${fault}")
  endif()
  set_property(GLOBAL APPEND PROPERTY CLAMSHELL_UIDS ${uid})
endfunction()
