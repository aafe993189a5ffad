# Toolchain file for the page. Clamshell's own takes only functions such as memcpy from WASI, and imports no system call.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CLAMSHELL_TARGET web CACHE STRING "")

find_program(CLAMSHELL_WASM_COMPILER clang++ REQUIRED)
set(CMAKE_CXX_COMPILER "${CLAMSHELL_WASM_COMPILER}")
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_COMPILER "${CLAMSHELL_WASM_COMPILER}")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CLAMSHELL_WASM_COMPILER)

# Set outright, so that the CXXFLAGS and LDFLAGS meant for the host stay out.
set(CMAKE_CXX_FLAGS "-fno-exceptions -fno-rtti -fno-threadsafe-statics -mbulk-memory -flto" CACHE STRING "" FORCE)
set(CMAKE_C_FLAGS "-xc -mbulk-memory -flto" CACHE STRING "" FORCE)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG" CACHE STRING "" FORCE)
set(CMAKE_C_FLAGS_MINSIZEREL "-Oz -DNDEBUG" CACHE STRING "" FORCE)
# With the stack first, an overflow traps instead of running into the data.
set(CMAKE_EXE_LINKER_FLAGS "-nostdlib++ -mexec-model=reactor -Wl,--strip-all,--stack-first,--compress-relocations" CACHE STRING "" FORCE)
