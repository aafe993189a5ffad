find_package(Threads REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_library(clamshell_search STATIC
  board.cpp candidates.cpp guess_slices.cpp heuristic.cpp limits.cpp lookahead.cpp lower_bounds.cpp memo.cpp notation.cpp
  optimal.cpp processor.cpp ranking.cpp solve.cpp symmetries.cpp thread_pool.cpp tree.cpp)
target_link_libraries(clamshell_search PUBLIC clamshell_core PRIVATE clamshell_terminal Threads::Threads)

add_library(clamshell_solve STATIC command.cpp progress_line.cpp report.cpp tree_export.cpp tree_import.cpp
  tree_parser.cpp)
clamshell_rarely_run(clamshell_solve)
target_link_libraries(clamshell_solve
  PUBLIC clamshell_search
  PRIVATE nlohmann_json::nlohmann_json clamshell_given_options clamshell_terminal Threads::Threads)

# Compiles the inner loops for one instruction set. Further arguments are compiler options.
function(clamshell_add_kernel name vector_bytes)
  add_library(clamshell_kernel_${name} OBJECT kernel.cpp)
  target_compile_definitions(clamshell_kernel_${name} PRIVATE
    KERNEL=${name}_kernel KERNEL_NAME="${name}" VECTOR_BYTES=${vector_bytes})
  target_compile_options(clamshell_kernel_${name} PRIVATE ${ARGN})
  target_sources(clamshell_search PRIVATE $<TARGET_OBJECTS:clamshell_kernel_${name}>)
endfunction()

clamshell_add_kernel(portable 16)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  clamshell_add_kernel(avx2 32 -mavx2 -mpopcnt)
  clamshell_add_kernel(avx512 64 -mavx512bw -mavx512vl -mpopcnt)
  target_compile_definitions(clamshell_search PRIVATE CLAMSHELL_X86_KERNELS)
endif()

add_executable(book_writer book_writer.cpp)
target_link_libraries(book_writer PRIVATE clamshell_search)
add_custom_target(opening_book
  COMMAND book_writer > "${PROJECT_SOURCE_DIR}/core/games/master/solver/opening_book.inc"
  COMMENT "Writing the classic board's opening book")

add_executable(openings_writer openings_writer.cpp)
target_link_libraries(openings_writer PRIVATE clamshell_search)
add_custom_target(review_openings
  COMMAND openings_writer > "${PROJECT_SOURCE_DIR}/core/games/master/solver/openings.inc"
  COMMENT "Writing the totals of every small board's openings")
add_custom_target(super_openings
  COMMAND openings_writer super > super_openings.inc
  COMMAND ${CMAKE_COMMAND} -E copy super_openings.inc "${PROJECT_SOURCE_DIR}/core/games/master/solver/"
  COMMENT "Writing the totals of Super's openings, which takes many minutes" USES_TERMINAL)
