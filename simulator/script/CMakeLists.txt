add_library(clamshell_script STATIC
  command.cpp key_names.cpp line_reader.cpp pasted_text.cpp player.cpp recorder.cpp script.cpp
  value_parsing.cpp)
target_link_libraries(clamshell_script
  PUBLIC clamshell_screen clamshell_storage clamshell_terminal PRIVATE nlohmann_json::nlohmann_json)

# The JSON library is slow to compile, and is needed once in a paste.
set_source_files_properties(pasted_text.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
