clamshell_add_program(Hello
  UID 0x0C1A5E12
  VERSION 1.0
  ICON icon.png
  SOURCES hello.cpp)
