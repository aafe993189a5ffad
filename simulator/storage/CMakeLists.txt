add_library(clamshell_storage STATIC file_storage.cpp memory_storage.cpp)
