# shellcheck shell=bash
# Part of install_test.sh: a project in C finds what has been installed, and builds with another generator than Ninja.
: "${prefix:?}" "${kind:?}" "${cmake:?}"

mkdir project
cp "$prefix"/share/doc/clamshell/examples/minipairs/* project
call=$(<project/CMakeLists.txt)
cat >project/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(Cards LANGUAGES C)
find_package(Clamshell 1.3 REQUIRED)
$call
add_executable(measure measure.cpp)
target_link_libraries(measure clamshell_ui)
get_target_property(unity measure UNITY_BUILD)
message(STATUS "Unity: \${unity}")
END
printf '#include "core/ui/assets.hpp"\nint main() { return clamshell::ui::fonts::body.width("Hi") > 0 ? 0 : 1; }\n' >project/measure.cpp

if [[ $kind == prefix ]]; then
    echo "A project finds the toolchain, and make shares out the ARM builds"
    has "$("$cmake" -S project -B built -G "Unix Makefiles" -DCMAKE_PREFIX_PATH="$prefix")" "Unity: unity-NOTFOUND"
    said=$(make -C built -j2 2>&1) || fail "$said"
    lacks "$said" jobserver
    built/measure
else
    echo "A project finds the toolchain, and Ninja Multi-Config builds for the devices and the desktop"
    "$cmake" -S project -B built -G "Ninja Multi-Config" -DCMAKE_PREFIX_PATH="$prefix"
    "$cmake" --build built --config Debug --target all minipairs-desktop
    has "$(built/Debug/minipairs --headless <<<state)" "Pairs: 0 of 12"
fi
clamshell --headless --run built/minipairs-psion.sis <<<'screenshot cards.png'
is "$(size_of cards.png)" 640x240
