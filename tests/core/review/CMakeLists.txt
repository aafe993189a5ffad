if(NOT TARGET clamshell_search)
  return()
endif()

clamshell_add_tests(review_tests LIBRARIES clamshell_search)

# The sanitized search would take minutes over this, and prove nothing more.
if(NOT CLAMSHELL_SANITIZE)
  add_test(NAME Openings.AreByteForByteWhatTheirWriterPrints
    COMMAND sh -c [["$0" | cmp - "$1"]]
      $<TARGET_FILE:openings_writer> "${PROJECT_SOURCE_DIR}/core/games/master/solver/openings.inc")
endif()
