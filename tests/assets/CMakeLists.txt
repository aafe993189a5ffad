find_package(PNG REQUIRED)
set(baked "${CMAKE_CURRENT_BINARY_DIR}/baked")
clamshell_bake_program_art("${baked}" Gallery ../../assets/icons.txt pictures/red-ball.png pictures/rainbow.png
  pictures/nothing.png)
clamshell_add_tests(art_tests SOURCES "${baked}/pictures.cpp"
  LIBRARIES clamshell_program_art clamshell_ui clamshell_test_host PNG::PNG)
target_include_directories(art_tests PRIVATE "${baked}")
set_source_files_properties("${baked}/pictures.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
