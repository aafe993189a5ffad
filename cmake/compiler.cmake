# Warnings and sanitizers for every target, and the flags that keep code freestanding.

add_compile_options(-Wall -Wextra -Wconversion)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # Gives -Wconversion the meaning that it has in g++.
  add_compile_options(-Wno-sign-conversion)
endif()
if(CLAMSHELL_WERROR)
  add_compile_options(-Werror)
endif()

if(CLAMSHELL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(CLAMSHELL_FUZZING ON)
  endif()
endif()

function(clamshell_freestanding target)
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-threadsafe-statics)
endfunction()
