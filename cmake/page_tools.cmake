# Finds the page's tools and tries them in FOLDER. Leaves `page_needs` empty if they work.
find_program(CLAMSHELL_WASM_COMPILER clang++)
find_program(CLAMSHELL_ESBUILD esbuild)
file(MAKE_DIRECTORY "${FOLDER}")
execute_process(
  COMMAND "${CLAMSHELL_WASM_COMPILER}" --target=wasm32-wasi -nostdlib++ -mexec-model=reactor -xc++ -include span /dev/null
    -o "${FOLDER}/trial.wasm"
  RESULT_VARIABLE wasm_status OUTPUT_QUIET ERROR_QUIET)
set(page_needs "")
if(NOT wasm_status EQUAL 0 OR NOT CLAMSHELL_ESBUILD)
  set(page_needs "clang, lld, wasi-libc, libc++-dev-wasm32, libclang-rt-dev-wasm32 and esbuild")
endif()
