add_library(clamshell_script STATIC command.cpp key_names.cpp line_reader.cpp player.cpp recorder.cpp script.cpp)
target_link_libraries(clamshell_script PUBLIC clamshell_screen clamshell_storage clamshell_values)
