# What the simulator and the solver share as command-line programs: options, text and errors.

# Every shared library costs memory and start-up time, so a static one comes first.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 CONFIG QUIET COMPONENTS program_options)
if(NOT TARGET Boost::program_options)
  set(Boost_USE_STATIC_LIBS OFF)
  find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
endif()

add_library(clamshell_terminal STATIC output.cpp text.cpp)
target_link_libraries(clamshell_terminal PUBLIC Boost::headers clamshell_text_reader)

add_library(clamshell_given_options STATIC given_options.cpp)
target_link_libraries(clamshell_given_options PUBLIC Boost::program_options PRIVATE clamshell_terminal)
clamshell_rarely_run(clamshell_given_options)
