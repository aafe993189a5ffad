# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

set(extras "${PROJECT_SOURCE_DIR}/simulator/install")
configure_file("${extras}/clamshell.6.in" clamshell.6 @ONLY)
add_dependencies(clamshell clamshell_icon)

install(TARGETS clamshell)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/clamshell.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${extras}/clamshell.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${CLAMSHELL_BAKED_DIR}/clamshell.png"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")
install(FILES "${extras}/completion.bash" RENAME clamshell
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME copyright
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/clamshell")
install(FILES "${CLAMSHELL_PACKAGE_DIR}/clamshell-9210.sis" "${CLAMSHELL_PACKAGE_DIR}/clamshell-9300.sis"
  "${CLAMSHELL_PACKAGE_DIR}/clamshell-psion.sis"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/clamshell" OPTIONAL)
install(FILES "${CLAMSHELL_PAGE}" ${CLAMSHELL_PAGE_COMPANIONS} DESTINATION "${CMAKE_INSTALL_DATADIR}/clamshell" OPTIONAL)

# For find_package(Clamshell).
include(CMakePackageConfigHelpers)
write_basic_package_version_file(ClamshellConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/ClamshellConfig.cmake" "${CMAKE_CURRENT_BINARY_DIR}/ClamshellConfigVersion.cmake"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/clamshell/cmake")
set(sources assets cmake core epoc platform simulator terminal)
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/")
install(DIRECTORY ${sources} DESTINATION "${CMAKE_INSTALL_DATADIR}/clamshell/source" MESSAGE_NEVER)
install(FILES "${PROJECT_SOURCE_DIR}/CMakeLists.txt" DESTINATION "${CMAKE_INSTALL_DATADIR}/clamshell/source")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/examples" "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/clamshell" MESSAGE_NEVER)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME clamshell)
set(CPACK_PACKAGE_CONTACT "The Clamshell authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Two pocket games, code breaking and Concentration, in a simulator of the screen
and keyboard of Nokia's Communicators.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/compress_man_page.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only --run loads these, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libunicorn2 | libunicorn2t64, libdw1 | libdw1t64")
# What it takes to build a program of your own.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libboost-dev, libpng-dev, libzopfli-dev, zlib1g-dev, gcc-arm-none-eabi, \
libnewlib-arm-none-eabi, libstdc++-arm-none-eabi-newlib, libsdl2-dev, libboost-program-options-dev, nlohmann-json3-dev")
include(CPack)
