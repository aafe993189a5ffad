# The art is baked on the host. A cross build is given the folder that a host build has filled.
if(NOT CLAMSHELL_TARGET STREQUAL "desktop")
  if(NOT CLAMSHELL_BAKED_DIR)
    message(FATAL_ERROR "Set CLAMSHELL_BAKED_DIR to the baked/ folder of a host build")
  endif()
else()
  set(CLAMSHELL_BAKED_DIR "${PROJECT_BINARY_DIR}/baked" CACHE PATH "Where the baked art goes")

  # The baker needs this much of terminal/, even in a build that has no simulator.
  find_package(Iconv REQUIRED)
  add_library(clamshell_text_reader STATIC ../terminal/text_reader.cpp)
  target_link_libraries(clamshell_text_reader PRIVATE Iconv::Iconv)

  # These tools run for a moment, and the whole build waits while they compile.
  add_compile_options(-O0)
  add_library(clamshell_art STATIC baker/accents.cpp baker/font_source.cpp baker/picture_source.cpp baker/sheet.cpp baker/tables.cpp)
  target_link_libraries(clamshell_art PRIVATE clamshell_text_reader)
  add_executable(clamshell-bake baker/main.cpp)
  target_link_libraries(clamshell-bake PRIVATE clamshell_art)

  find_package(PNG REQUIRED)
  add_library(clamshell_program_art STATIC baker/png_source.cpp baker/program_art.cpp baker/scaling.cpp)
  target_link_libraries(clamshell_program_art PUBLIC clamshell_art PRIVATE PNG::PNG)
  clamshell_rarely_run(clamshell_program_art)
  add_executable(clamshell-bake-program baker/program_main.cpp)
  target_link_libraries(clamshell-bake-program PRIVATE clamshell_program_art)
  include(../cmake/pictures.cmake)

  file(GLOB_RECURSE sheets CONFIGURE_DEPENDS fonts/*.txt)
  set(baked "${CLAMSHELL_BAKED_DIR}/core_art.cpp" "${CLAMSHELL_BAKED_DIR}/desktop_art.cpp"
    "${CLAMSHELL_BAKED_DIR}/console_art.cpp")
  add_custom_command(
    OUTPUT ${baked}
    COMMAND clamshell-bake "${CMAKE_CURRENT_SOURCE_DIR}" "${CLAMSHELL_BAKED_DIR}"
    DEPENDS clamshell-bake ${sheets} cards.txt icons.txt symbols.txt
    COMMENT "Baking the art"
    VERBATIM)
  add_custom_target(clamshell_baked_art DEPENDS ${baked})

  add_executable(clamshell-icon EXCLUDE_FROM_ALL baker/icon_png.cpp)
  target_link_libraries(clamshell-icon PRIVATE clamshell_art PNG::PNG)
  # The drawing is 32 pixels square, and the margin is in the file's pixels.
  function(clamshell_draw_icon file enlargement margin)
    cmake_path(GET file PARENT_PATH folder)
    set(sheet "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icons.txt")
    add_custom_command(
      OUTPUT "${file}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND clamshell-icon "${sheet}" ${enlargement} ${margin} "${file}"
      DEPENDS clamshell-icon "${sheet}"
      VERBATIM)
  endfunction()

  if(CLAMSHELL_SIMULATOR)
    clamshell_draw_icon("${CLAMSHELL_BAKED_DIR}/clamshell.png" 4 0)
    add_custom_target(clamshell_icon ALL DEPENDS "${CLAMSHELL_BAKED_DIR}/clamshell.png")
  endif()
endif()

# Compiles one of the baked files into a target.
function(clamshell_add_baked_art target file)
  target_sources(${target} PRIVATE "${CLAMSHELL_BAKED_DIR}/${file}")
  set_source_files_properties("${CLAMSHELL_BAKED_DIR}/${file}" PROPERTIES GENERATED TRUE)
  if(TARGET clamshell_baked_art)
    add_dependencies(${target} clamshell_baked_art)
  endif()
endfunction()
