add_library(clamshell_desktop_main STATIC EXCLUDE_FROM_ALL console_main.cpp main.cpp repeatable_time.cpp)
target_link_libraries(clamshell_desktop_main
  PRIVATE clamshell_console clamshell_desktop clamshell_given_options clamshell_program_drives)
set(wrapped main exit atexit __cxa_atexit read write isatty fflush nanosleep usleep sleep time _ZNSt8ios_base15sync_with_stdioEb)
list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
target_link_options(clamshell_desktop_main INTERFACE ${wrapped})
clamshell_rarely_run(clamshell_desktop_main)
