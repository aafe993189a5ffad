find_package(Threads REQUIRED)

add_library(clamshell_posix STATIC files.cpp waiting.cpp)
target_link_libraries(clamshell_posix PRIVATE Threads::Threads)
clamshell_rarely_run(clamshell_posix)
