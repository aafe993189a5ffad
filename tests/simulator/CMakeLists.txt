add_test(NAME Run.InstallsAndBuildsOnlyWhatIsNeeded
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/run_test.sh" "${PROJECT_SOURCE_DIR}/run")
