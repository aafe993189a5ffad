clamshell_add_program(Notes
  UID 0x0C1A5E17
  VERSION 1.0
  ICON icon.png
  SOURCES notes.cpp text_file.cpp
  TESTS notes_test.cpp
  NO_PAGE)
