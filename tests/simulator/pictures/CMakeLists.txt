if(NOT TARGET clamshell-picture)
  return()
endif()
find_program(CLAMSHELL_APNGDIS apngdis)
if(NOT CLAMSHELL_APNGDIS)
  clamshell_left_out("the test of the README's pictures" apngdis)
  return()
endif()

clamshell_add_tests(picture_tests LIBRARIES clamshell_screen clamshell_test_host)
add_dependencies(picture_tests clamshell-picture)
target_compile_definitions(picture_tests PRIVATE
  CLAMSHELL_PICTURE_PROGRAM="$<TARGET_FILE:clamshell-picture>" CLAMSHELL_APNGDIS="${CLAMSHELL_APNGDIS}")
