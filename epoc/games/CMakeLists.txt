clamshell_add_program(Clamshell
  UID 0x0C1A5E11
  VERSION ${PROJECT_VERSION}
  ICON ../../assets/icons.txt
  SOURCES main.cpp
  LIBRARIES clamshell_core
  PACKAGES_ONLY
  OUTPUT_DIRECTORY "${CLAMSHELL_PACKAGE_DIR}")
