# What the two ARM toolchain files share: ARM state, soft float, and no library that is not asked for.
set(CMAKE_SYSTEM_NAME Generic)

find_program(CLAMSHELL_ARM_COMPILER arm-none-eabi-g++ REQUIRED)
set(CMAKE_CXX_COMPILER "${CLAMSHELL_ARM_COMPILER}")
set(CMAKE_C_COMPILER "${CLAMSHELL_ARM_COMPILER}")
set(CMAKE_ASM_COMPILER "${CLAMSHELL_ARM_COMPILER}")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CLAMSHELL_ARM_COMPILER)

# Set outright, so that the CXXFLAGS and LDFLAGS meant for the host stay out.
set(common "-march=${CMAKE_SYSTEM_PROCESSOR} -mtune=${tuning} -marm -mfloat-abi=soft -g1 -ffunction-sections -fdata-sections")
set(CMAKE_ASM_FLAGS "${common}" CACHE STRING "" FORCE)
set(CMAKE_C_FLAGS "-xc ${common}" CACHE STRING "" FORCE)
set(CMAKE_CXX_FLAGS "${common} -ffreestanding -fbuiltin -fno-exceptions -fno-rtti -fno-threadsafe-statics" CACHE STRING "" FORCE)
# The packer needs the relocations.
set(CMAKE_EXE_LINKER_FLAGS "-nostdlib -Wl,--emit-relocs,--gc-sections" CACHE STRING "" FORCE)
set(CMAKE_CXX_STANDARD_LIBRARIES "-lgcc" CACHE STRING "" FORCE)
