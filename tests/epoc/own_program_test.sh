#!/usr/bin/env bash
# Builds the manual's project in a folder of its own, and then makes the mistakes that a newcomer would.
set -euo pipefail

source_folder=$1 cmake=$2 simulator=$3 packer=$4
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=tests/simulator/checks.sh
source "$source_folder/tests/simulator/checks.sh"
mkdir "$scratch/my balls"
cd "$scratch/my balls"

# Each argument is a sed command that changes the project. `options` go to CMake, and `target` is built.
options=()
build() {
    # shellcheck disable=SC2016  # The backquotes are Markdown's.
    sed -n '/^```cmake/,/^```$/{/^```/!p}' "$source_folder/docs/your-own-program.md" | sed -e '' "${@/#/-e}" >CMakeLists.txt
    status=0
    said=$({ "$cmake" -G Ninja -B build -DFETCHCONTENT_SOURCE_DIR_CLAMSHELL="$source_folder" "${options[@]}" &&
        "$cmake" --build build --target "${target:-all}"; } 2>&1) || status=$?
    said=$(tr -s '\n ' ' ' <<<"$said")
}

refused() {
    is "$status" 1
    has "$said" "$1"
}

# A compiler that has lost its libraries, for as long as that file is there.
compiler=$scratch/arm-g++
cat >"$compiler" <<END
#!/bin/sh
case \$1 in -print-file-name=*) [ -e "$scratch/no libraries" ] && echo "\${1#*=}" && exit ;; esac
exec arm-none-eabi-g++ "\$@"
END
chmod +x "$compiler"
touch "$scratch/no libraries"
options=(-DCLAMSHELL_ARM_COMPILER="$compiler")

echo "The example, renamed, builds alone and runs, without the ARM libraries"
cp "$source_folder"/examples/minimaster/*.{cpp,png} .
build
((status == 0)) || echo "$said"
is "$status:$(echo build/*.sis)" "0:build/balls-9210.sis build/balls-9300.sis build/balls-psion.sis"
is "$(find build -name 'libclamshell_core.a' -o -name 'clamshell-*.sis')" ""
has "$("$packer" list build/balls-9300.sis)" "Balls 1.10, build 0, UID 0x0A7B3C01"
"$simulator" --headless --run build/balls-psion.sis <<<$'key Enter\nscreenshot refused.png'
test -s refused.png

echo "Without SDL or esbuild the packages are still built, and the other targets say what to install"
options=(-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON -DCLAMSHELL_ESBUILD=OFF)
build && is "$status" 0
target=balls-desktop build && refused "install libsdl2-dev"
target=balls-page build && refused "and esbuild"

echo "The desktop build needs no ARM compiler, holds nothing of the games, and keeps the project's own flags"
options=(-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=OFF -DCLAMSHELL_ARM_COMPILER=/bin/false)
build && refused "install gcc-arm-none-eabi"
target=balls-desktop build
((status == 0)) || echo "$said"
is "$(build/balls --version)" "balls 1.1"
commands=$(ninja -C build -t commands balls-desktop)
for unwanted in libclamshell_core libclamshell_search eka1; do
    lacks "$commands" "$unwanted"
done
own_command=$(grep -e ' -c .*/minimaster.cpp' <<<"$commands")
lacks "$own_command" " -Wall"
lacks "$own_command" " -O"

echo "Its test drives it"
target=balls-tests build
has "$(build/balls-tests)" "[  PASSED  ] 1 test"
options=(-DCLAMSHELL_ARM_COMPILER="$compiler")

echo "A bad name, UID, version, icon or size is refused, with what to do"
build 's/(Balls$/("My balls"/' && refused "use 1 to 16 of A-Z"
build 's/0x0A7B3C01/0x1000007A/' && refused "Make one up from 0x01000000"
build 's/VERSION 1.1/VERSION 1.100/' && refused "Write one from 0.0 to 99.99"
build 's/icon.png/icon.gif/' && refused "Name a PNG file after ICON"
build 's/icon.png/minimaster.cpp/' && refused "save it as a PNG"
build 's/VERSION 1.1/& HEAP 2G/' && refused "The HEAP is '2G'. Write a size from 4K to 64M"
build 's/VERSION 1.1/& STACK 100/' && refused "The STACK is '100'. Write a size from 8K to 1M"

# with_main CODE [SED COMMAND...] builds that code, and plays it if it can.
with_main() {
    printf '#include <cassert>\n#include <vector>\n#include "platform/event_loop.hpp"\n%s\n' "$1" >minimaster.cpp
    build "${@:2}"
    ((status != 0)) || said=$("$simulator" --headless --run build/balls-psion.sis </dev/null 2>&1) || status=$?
}

echo "An assertion needs no library, and is on until it is turned off"
asserting='void clamshell::program_main(Host& host) { assert(host.device().screen.width == 1); }'
with_main "$asserting" && refused "in clamshell::program_main(clamshell::Host&) at "
has "$said" "minimaster.cpp:4: assertion failed"
with_main "$asserting" 's/VERSION 1.1/& COMPILE_DEFINITIONS NDEBUG/' && is "$status" 0

echo "Code that needs the libraries is told what to install, and builds once they are there"
allocating='void clamshell::program_main(Host& host) { std::vector<int> all(host.seed() % 9 + 1); assert(all.back() == 0); }'
with_main "$allocating" && refused "install libnewlib-arm-none-eabi and libstdc++-arm-none-eabi-newlib"
rm "$scratch/no libraries"
with_main "$allocating" && is "$status" 0

echo "What a device lacks is named"
with_main 'int main() { throw 1; }' && refused "has no exceptions"
with_main $'#include <thread>\nint main() { std::thread([] {}).join(); }' && refused "has no threads"
with_main $'#include <mutex>\nstd::mutex lock;\nint main() {}' && refused "has no threads"
with_main $'#include <termios.h>\nint main() {}' && refused "lacks that part of the C library"
with_main $'#include <malloc.h>\nint main() { return malloc_usable_size(nullptr); }' && refused "lacks that part of the C library"
with_main $'#include <typeinfo>\nint main() { return *typeid(int).name(); }' && refused "COMPILE_OPTIONS -frtti"
with_main 'int mane() { return 0; }' && refused "Define int main()"
