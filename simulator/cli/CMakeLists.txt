add_library(clamshell_cli STATIC command_line.cpp game_options.cpp game_session.cpp kept_paste.cpp
  launch_into_save.cpp launch_words.cpp)
target_compile_definitions(clamshell_cli PRIVATE CLAMSHELL_VERSION="${PROJECT_VERSION}")
target_link_libraries(clamshell_cli PUBLIC clamshell_native_games PRIVATE clamshell_eka1 clamshell_given_options clamshell_solve)
clamshell_rarely_run(clamshell_cli)
