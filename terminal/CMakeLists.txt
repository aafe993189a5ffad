# What the simulator and the solver share as command-line programs: options, text and errors.

add_library(clamshell_terminal STATIC output.cpp text.cpp)
target_link_libraries(clamshell_terminal PUBLIC Boost::headers clamshell_text_reader)

add_library(clamshell_given_options STATIC given_options.cpp)
target_link_libraries(clamshell_given_options PUBLIC Boost::program_options PRIVATE clamshell_terminal)
clamshell_rarely_run(clamshell_given_options)
