add_library(clamshell_eka1 STATIC
  bitmap_server.cpp call_failure.cpp call_list.cpp drives.cpp exports.cpp file_server.cpp folder_lists.cpp
  framework.cpp framework_classes.cpp heap.cpp kernel.cpp loader.cpp memory.cpp open_file.cpp panic.cpp phone.cpp
  process.cpp run_package.cpp task_list.cpp thread.cpp window.cpp window_server.cpp ws_event.cpp)
target_link_libraries(clamshell_eka1
  PRIVATE clamshell_drives clamshell_formats clamshell_screen clamshell_terminal ${CMAKE_DL_LIBS})
target_compile_options(clamshell_eka1 PRIVATE $<$<CONFIG:Release>:-O2>)

# Only the header is needed here: the library is loaded when a package is run.
find_path(UNICORN_INCLUDE_DIR unicorn/unicorn.h)
if(UNICORN_INCLUDE_DIR)
  file(STRINGS "${UNICORN_INCLUDE_DIR}/unicorn/unicorn.h" is_unicorn_2 REGEX "^#define UC_API_MAJOR 2")
endif()
if(is_unicorn_2)
  target_sources(clamshell_eka1 PRIVATE unicorn_cpu.cpp)
  target_include_directories(clamshell_eka1 SYSTEM PRIVATE "${UNICORN_INCLUDE_DIR}")
  set_target_properties(clamshell_eka1 PROPERTIES CLAMSHELL_HAS_UNICORN ON)
else()
  clamshell_left_out("--run" "libunicorn-dev")
  target_sources(clamshell_eka1 PRIVATE without_unicorn.cpp)
endif()

# This library too is loaded only when it is needed, which is after a fault.
find_path(LIBDW_INCLUDE_DIR elfutils/libdw.h)
if(LIBDW_INCLUDE_DIR)
  target_sources(clamshell_eka1 PRIVATE libdw_debug_info.cpp)
  # libelf has an `Elf` of its own.
  set_source_files_properties(libdw_debug_info.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(clamshell_eka1 SYSTEM PRIVATE "${LIBDW_INCLUDE_DIR}")
  set_target_properties(clamshell_eka1 PROPERTIES CLAMSHELL_HAS_LIBDW ON)
else()
  clamshell_left_out("the source lines of a fault under --run" "libdw-dev")
  target_sources(clamshell_eka1 PRIVATE without_libdw.cpp)
endif()
