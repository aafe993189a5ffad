find_package(PNG REQUIRED)

add_executable(clamshell-picture EXCLUDE_FROM_ALL frame_grabber.cpp main.cpp)
target_link_libraries(clamshell-picture PRIVATE clamshell_device_drawing clamshell_posix clamshell_native_games PNG::PNG)

# Gives the commands that make NAME.png in docs/images. Only this target needs apngasm.
function(clamshell_picture_commands kind name)
  set(frames "${CMAKE_CURRENT_BINARY_DIR}/${name}-frames")
  set(${name}_commands
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${frames}"
    COMMAND clamshell-picture ${kind} ${name}.script "${frames}"
    COMMAND apngasm ${name}.png "${frames}/frame001.png" -z0
    PARENT_SCOPE)
endfunction()

clamshell_picture_commands(still master)
clamshell_picture_commands(still pairs)
clamshell_picture_commands(animation tour)
add_custom_target(readme-pictures ${master_commands} ${pairs_commands} ${tour_commands}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/docs/images"
  VERBATIM)
