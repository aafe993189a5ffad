add_library(clamshell_desktop STATIC overwrite_guard.cpp recording_file.cpp session.cpp trace.cpp)
target_link_libraries(clamshell_desktop
  PUBLIC clamshell_options clamshell_platform clamshell_posix clamshell_script PRIVATE clamshell_window)
clamshell_rarely_run(clamshell_desktop)

if(NOT CLAMSHELL_SIMULATOR)
  return()
endif()

# The same, with the games to run in it.
add_library(clamshell_session STATIC native_app.cpp)
target_link_libraries(clamshell_session PUBLIC clamshell_core clamshell_desktop)
clamshell_rarely_run(clamshell_session)
