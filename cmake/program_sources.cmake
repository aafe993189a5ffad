# The lists of clamshell_add_program that say how to compile it.
set(CLAMSHELL_SOURCE_LISTS SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS LIBRARIES CACHE INTERNAL "")

# Gives them to a target. It reads them as `arg_SOURCES` and so on.
function(clamshell_compile_program target)
  target_sources(${target} PRIVATE ${arg_SOURCES})
  target_include_directories(${target} BEFORE PRIVATE ${arg_INCLUDE_DIRECTORIES})
  target_compile_definitions(${target} PRIVATE ${arg_COMPILE_DEFINITIONS})
  target_compile_options(${target} PRIVATE ${arg_COMPILE_OPTIONS})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

# The same in a cross build, which is to take what a desktop's compiler does by default. Further arguments are options.
function(clamshell_cross_compile_program target)
  if(NOT CLAMSHELL_WERROR)
    get_target_property(options ${target} COMPILE_OPTIONS)
    list(FILTER options EXCLUDE REGEX "^-W")
    set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${options}")
  endif()
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS ON)
  target_compile_definitions(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:_GNU_SOURCE=1>)
  target_compile_options(${target} PRIVATE ${ARGN})
  if(NOT arg_COMPILE_DEFINITIONS MATCHES "(^|;)(-D)?NDEBUG(=|;|$)")
    target_compile_options(${target} PRIVATE -UNDEBUG)
  endif()
  clamshell_compile_program(${target})
endfunction()
