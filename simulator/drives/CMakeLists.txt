add_library(clamshell_drives STATIC device_name.cpp drive_folders.cpp)
target_link_libraries(clamshell_drives PUBLIC clamshell_platform PRIVATE clamshell_posix)
clamshell_rarely_run(clamshell_drives)

# The linker would pass these over in an archive, since the C library has the same names.
add_library(clamshell_library_calls OBJECT EXCLUDE_FROM_ALL library_calls.cpp)
target_link_libraries(clamshell_library_calls PRIVATE clamshell_platform)
clamshell_rarely_run(clamshell_library_calls)

# Only for a program's desktop build and its tests.
add_library(clamshell_program_drives STATIC EXCLUDE_FROM_ALL program_drives.cpp temporary_folder.cpp)
target_link_libraries(clamshell_program_drives
  PUBLIC clamshell_drives INTERFACE $<TARGET_OBJECTS:clamshell_library_calls> ${CMAKE_DL_LIBS})
add_dependencies(clamshell_program_drives clamshell_library_calls)
clamshell_rarely_run(clamshell_program_drives)
