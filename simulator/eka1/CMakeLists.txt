add_library(clamshell_eka1 STATIC call_failure.cpp exports.cpp without_unicorn.cpp)
