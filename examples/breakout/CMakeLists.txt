clamshell_add_program(Breakout
  UID 0x0C1A5E14
  VERSION 1.0
  ICON icon.png
  PICTURES ball.png bat.png brick.png
  SOURCES breakout.cpp)
