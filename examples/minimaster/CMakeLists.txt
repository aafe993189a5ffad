clamshell_add_program(MiniMaster
  UID 0x0C1A5E13
  VERSION 1.0
  ICON icon.png
  PICTURES red.png yellow.png green.png blue.png orange.png pink.png
  SOURCES minimaster.cpp
  TESTS minimaster_test.cpp)
