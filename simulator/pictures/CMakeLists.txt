find_package(ZLIB REQUIRED)

add_library(clamshell_film STATIC EXCLUDE_FROM_ALL film.cpp retouch.cpp)
target_link_libraries(clamshell_film PRIVATE ZLIB::ZLIB)
