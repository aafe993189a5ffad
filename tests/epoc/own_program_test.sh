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

echo "The example, renamed, builds alone and runs"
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
options=(-UCLAMSHELL_ARM_COMPILER)

echo "A bad name, UID, version or icon is refused, with what to do"
build 's/(Balls$/("My balls"/' && refused "use 1 to 16 of A-Z"
build 's/0x0A7B3C01/0x1000007A/' && refused "Make one up from 0x01000000"
build 's/VERSION 1.1/VERSION 1.100/' && refused "Write one from 0.0 to 99.99"
build 's/icon.png/icon.gif/' && refused "Name a PNG file after ICON"
build 's/icon.png/minimaster.cpp/' && refused "save it as a PNG"

echo "So is code that needs the heap or exceptions"
with_main() {
    printf '#include <vector>\n#include "platform/event_loop.hpp"\n%s\n' "$1" >minimaster.cpp
    build
}
with_main 'void clamshell::program_main(Host& host) { std::vector<int> all(host.seed()); host.beep({all.back(), 1}); }'
refused "has no heap"
with_main 'void clamshell::program_main(Host&) { throw 1; }'
refused "has no exceptions"
with_main 'int main() {}'
refused "in place of main"
