# The ARM build: links ELF files, which the host build then packs. See device.cmake.
enable_language(ASM C)
include("${CMAKE_CURRENT_LIST_DIR}/arm_libraries.cmake")
set(epoc "${PROJECT_SOURCE_DIR}/epoc")
set(system_of_series80 s80)
set(system_of_psion r5)
set(system ${system_of_${CLAMSHELL_TARGET}})
add_compile_definitions(CLAMSHELL_SYSTEM=${system})

# At -Os this warning misfires on std::optional. The host build keeps it for the same sources.
target_compile_options(clamshell_app PUBLIC -Wno-maybe-uninitialized)

# As one unit, the core compiles several times as fast, and calls between its files can be inlined.
set_target_properties(clamshell_ui clamshell_app clamshell_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Every repaint, save and search spends its time in these files, so they are optimised for speed and the rest for size.
set(hot_sources ui/canvas.cpp ui/damage.cpp ui/font.cpp ui/roundels.cpp ui/scene.cpp base/text.cpp
  shell/save/numbers.cpp shell/save/save_file.cpp games/master/code.cpp games/master/solver/code_splitter.cpp
  games/master/solver/features.cpp games/master/solver/guess_finder.cpp)
list(TRANSFORM hot_sources PREPEND "${PROJECT_SOURCE_DIR}/core/")
set_source_files_properties(${hot_sources} TARGET_DIRECTORY clamshell_core PROPERTIES COMPILE_OPTIONS -O2)

add_library(clamshell_start_exe OBJECT "${epoc}/runtime/start_exe.S")
add_library(clamshell_start_app OBJECT "${epoc}/runtime/start_app.S")
add_library(clamshell_runtime STATIC "${epoc}/runtime/memory.cpp" "${epoc}/runtime/throw.S" "${epoc}/runtime/thread_pointer.S"
  "${epoc}/system/${system}/imports.S")
# Its loops must not be turned into calls of the very functions that they define.
target_compile_options(clamshell_runtime PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:-O2;-fno-builtin;-fno-tree-loop-distribute-patterns;-fno-strict-aliasing>")

# Links NAME.elf, at the top of the ARM build, to become an `exe` or an `app`.
function(clamshell_link_e32 name kind)
  set(code_base_exe 0x400000)
  set(code_base_app 0x10000000)
  set(script "${epoc}/runtime/e32.ld")
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE clamshell_start_${kind} clamshell_runtime)
  target_link_options(${name} PRIVATE "LINKER:--defsym=code_base=${code_base_${kind}}" "-T${script}")
  set_target_properties(${name} PROPERTIES
    SUFFIX .elf RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LINK_DEPENDS "${script}")
endfunction()

add_library(clamshell_launcher OBJECT "${epoc}/launcher/launcher.cpp" "${epoc}/system/panic.cpp"
  "${epoc}/system/${system}/framework.S")

file(GLOB sources CONFIGURE_DEPENDS "${epoc}/app/*.cpp" "${epoc}/system/*.cpp" "${epoc}/system/${system}/*.cpp"
  "${epoc}/system/${system}/pack.S" "${epoc}/runtime/stop.cpp")
add_library(clamshell_device_host OBJECT ${sources})
set_target_properties(clamshell_device_host PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The system calls beneath newlib. The linker takes a file only for a program that needs it, so this is no unit.
file(GLOB sources CONFIGURE_DEPENDS "${epoc}/libc/*.cpp")
list(REMOVE_ITEM sources "${epoc}/libc/console_main.cpp" "${epoc}/libc/heap.cpp")
add_library(clamshell_libc STATIC ${sources} "${epoc}/runtime/log.cpp")
target_include_directories(clamshell_libc SYSTEM PUBLIC "${epoc}/libc/include")
target_compile_definitions(clamshell_libc PRIVATE _GNU_SOURCE)
# It comes after that, so that only a missing program_main brings it in.
add_library(clamshell_console_main STATIC "${epoc}/libc/console_main.cpp")
# From an archive it would lose to the libraries' own. Unused functions are dropped all the same.
add_library(clamshell_heap OBJECT "${epoc}/libc/heap.cpp")
set_property(TARGET clamshell_libc clamshell_console_main clamshell_heap APPEND PROPERTY COMPILE_OPTIONS -fno-freestanding)

# newlib's nano variant cannot print a long long. libstdc++'s is the one that was built without exceptions.
clamshell_has_arm_libraries(has_libraries)
if(has_libraries)
  set(standard_libraries -lstdc++_nano -lm -lc)
endif()
set(wrapped __assert_func fflush __register_exitproc vfprintf _vfprintf_r _svfprintf_r vfscanf _vfscanf_r __svfscanf_r __ssvfscanf_r)
list(APPEND wrapped _malloc_usable_size_r) # Nothing defines it, as newlib's would misread our blocks.
list(TRANSFORM wrapped PREPEND LINKER:--wrap=)

# Links NAME.elf and NAME-launcher.elf. See add_program.cmake.
function(clamshell_link_program name identity)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "${CLAMSHELL_SOURCE_LISTS}")
  add_library(${name}-identity OBJECT "${identity}")
  clamshell_link_e32(${name}-launcher app)
  target_link_libraries(${name}-launcher PRIVATE clamshell_launcher ${name}-identity)

  set(program ${name}-program)
  clamshell_link_e32(${program} exe)
  set_target_properties(${program} PROPERTIES OUTPUT_NAME ${name})
  # A failed assertion names its file, and a package is to hold no folder of this machine.
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(GET source PARENT_PATH folder)
    list(APPEND folders "${folder}")
  endforeach()
  list(APPEND folders ${arg_INCLUDE_DIRECTORIES})
  list(TRANSFORM folders REPLACE "(.+)" "-fmacro-prefix-map=\\1/=")
  # Without the last, the compiler makes a bare trap of a division by zero that it can foresee.
  clamshell_cross_compile_program(${program} -g -Wno-psabi -fno-freestanding -fsigned-char ${folders}
    -fno-isolate-erroneous-paths-dereference)
  target_link_options(${program} PRIVATE ${wrapped})
  target_link_libraries(${program} PRIVATE clamshell_device_host clamshell_heap ${name}-identity
    -Wl,--start-group ${arg_LIBRARIES} clamshell_libc clamshell_console_main clamshell_console clamshell_app clamshell_ui
    clamshell_platform clamshell_runtime ${standard_libraries} -lgcc -Wl,--end-group)
endfunction()

if(CLAMSHELL_MORE_PROGRAMS)
  include("${CLAMSHELL_MORE_PROGRAMS}")
endif()

# clang-tidy takes these flags for the ARM sources, as it knows neither all of g++'s nor its headers.
set(flags --target=armv4t-none-eabi -xc++ -std=c++20 -ffreestanding -fno-exceptions
  -DCLAMSHELL_SYSTEM=${system} -D_GNU_SOURCE "-I${PROJECT_SOURCE_DIR}" "-isystem${epoc}/libc/include")
set(system_folders ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
list(FILTER system_folders EXCLUDE REGEX "/lib/gcc/")
list(TRANSFORM system_folders PREPEND -isystem)
list(JOIN flags "\n" flags)
list(JOIN system_folders "\n" system_folders)
file(WRITE "${PROJECT_BINARY_DIR}/tidy/compile_flags.txt" "${flags}\n${system_folders}\n")
