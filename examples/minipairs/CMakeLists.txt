clamshell_add_program(MiniPairs UID 0x0C1A5E16 VERSION 1.0 ICON icon.png SOURCES minipairs.c NO_PAGE)
