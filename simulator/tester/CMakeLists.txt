find_package(Threads REQUIRED)

add_library(clamshell_tester STATIC EXCLUDE_FROM_ALL find_text.cpp loaded_program.cpp program_run.cpp tester.cpp)
target_link_libraries(clamshell_tester PUBLIC clamshell_ui PRIVATE clamshell_program_drives clamshell_script Threads::Threads ${CMAKE_DL_LIBS})
clamshell_rarely_run(clamshell_tester)
