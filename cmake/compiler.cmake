# Warnings and sanitizers for every target, and the flags that keep code freestanding.

add_compile_options(-Wall -Wextra -Wconversion)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # Gives -Wconversion the meaning that it has in g++.
  add_compile_options(-Wno-sign-conversion)
endif()
if(CLAMSHELL_WERROR)
  add_compile_options(-Werror)
endif()

if(CLAMSHELL_TARGET MATCHES "^(series80|psion)$")
  add_compile_options("-imacros${PROJECT_SOURCE_DIR}/epoc/runtime/int32.h")
endif()

# The files are small and share heavy headers, so a target compiles several times as fast as one unit.
# The price is that names local to a file must differ within a target.
if(CLAMSHELL_TARGET STREQUAL "desktop")
  if(PROJECT_IS_TOP_LEVEL)
    option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
  else()
    set(CMAKE_UNITY_BUILD ON) # In the cache it would reach the other project's targets.
  endif()
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # This warning is meant for headers, and takes the sources that a unit includes for them.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
  endif()
endif()

if(CLAMSHELL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(CLAMSHELL_FUZZING ON)
  endif()
endif()

# For code with no inner loops. Optimising it fully would take longer than it ever runs.
function(clamshell_rarely_run target)
  if(CLAMSHELL_SANITIZE)
    target_compile_options(${target} PRIVATE -O0)
  else()
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

function(clamshell_freestanding target)
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-threadsafe-statics)
endfunction()
