if(NOT TARGET web OR NOT TARGET clamshell)
  return()
endif()
find_program(CLAMSHELL_NODE node)
find_program(CLAMSHELL_CHROMIUM NAMES chromium chromium-browser google-chrome)
if(NOT CLAMSHELL_NODE OR NOT CLAMSHELL_CHROMIUM)
  clamshell_left_out("the page's tests" "npm and chromium, and run npm ci")
  return()
endif()

file(GLOB suites CONFIGURE_DEPENDS *_test.js)
if(NOT TARGET tally-page)
  clamshell_left_out("the comparison of the examples' targets" "gcc-arm-none-eabi with its libraries, libunicorn-dev and libstb-dev")
  list(FILTER suites EXCLUDE REGEX "/(examples|libraries)_test.js$")
endif()
set(places "CLAMSHELL_PAGE=${CLAMSHELL_PAGE}" CLAMSHELL_PROGRAM=$<TARGET_FILE:clamshell>
  "CLAMSHELL_EXAMPLES=${CLAMSHELL_EXAMPLE_DIR}" "CLAMSHELL_WITNESS=${PROJECT_BINARY_DIR}/tests/programs/witness.html"
  "CLAMSHELL_TALLY=${PROJECT_BINARY_DIR}/tests/libc/tally.html")
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME Page.${name} COMMAND "${CLAMSHELL_NODE}" "${suite}")
  # The cost starts these long tests first, so that no core is left idle at the end.
  set_tests_properties(Page.${name} PROPERTIES COST 1000
    ENVIRONMENT "${places}" TIMEOUT 400)
endforeach()
