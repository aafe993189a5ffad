clamshell_add_program(Printer UID 0x0C1A5E7C VERSION 1.0 ICON ../../examples/hello/icon.png SOURCES printer.cpp
  LIBRARIES clamshell_console OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" PACKAGES_ONLY)
