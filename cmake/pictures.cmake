# clamshell_bake_program_art(FOLDER NAME ICON [PNG...])
#
# Adds the command that writes FOLDER/pictures.hpp and FOLDER/pictures.cpp. They hold `pictures::red_ball` for
# red-ball.png, and the badge that a frame shows. A target in the caller's folder must depend on them.
function(clamshell_bake_program_art folder name icon)
  set(files "")
  foreach(file IN LISTS icon ARGN)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    if(NOT EXISTS "${file}" OR IS_DIRECTORY "${file}")
      message(FATAL_ERROR "Cannot add the program '${name}'. There is no picture at '${file}'. Name PNG files after PICTURES.")
    endif()
    list(APPEND files "${file}")
  endforeach()
  add_custom_command(
    OUTPUT "${folder}/pictures.hpp" "${folder}/pictures.cpp"
    COMMAND clamshell-bake-program "${folder}" ${name} ${files}
    DEPENDS clamshell-bake-program ${files}
    COMMENT "Baking the pictures of ${name}"
    VERBATIM)
endfunction()
