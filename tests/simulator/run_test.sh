#!/usr/bin/env bash
# Tests `run` on a pretend machine, whose apt, dpkg-query, sudo and CMake only take notes.
# shellcheck disable=SC2016  # The stand-ins expand their own variables.
set -euo pipefail

script=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=tests/simulator/checks.sh
source "$(dirname -- "$0")/checks.sh"
export machine=$scratch/machine
project="$machine/my project"

stand_in() {
    printf '#!%s\n%s\n' "$BASH" "$2" >"$machine/bin/$1"
    chmod +x "$machine/bin/$1"
}

new_machine() {
    rm -rf "$machine"
    mkdir -p "$machine/bin" "$machine/installed" "$machine/home" "$project/build/host"
    cp "$script" "$project/run"
    for tool in bash cat dirname env getconf mkdir readlink rm; do
        ln -s "$(command -v "$tool")" "$machine/bin/"
    done
    stand_in id 'echo "${user_id:-0}"'
    stand_in sudo 'echo sudo >>"$machine/notes"; exec "$@"'
    stand_in dpkg-query 'for name in "${@:3}"; do cat "$machine/installed/$name"; done'
    stand_in apt-get 'echo "apt-get $*" >>"$machine/notes"; echo chatter; cat >/dev/null
        [[ $1 != "${failing:-}" ]] || exit 100
        for name in "${@:2}"; do [[ $name == -* ]] || echo "$name installed" >"$machine/installed/$name"; done'
    stand_in apt-cache 'echo "$2-dev"; [[ -z ${renamed:-} ]] || echo "$2"'
    stand_in cmake 'echo "cmake $*" >>"$machine/notes"; echo chatter; cat >/dev/null
        [[ $1 != "${failing:-}" ]] && : >build/host/build.ninja'
    stand_in ctest 'echo "ctest $*" >>"$machine/notes"'
    stand_in ninja :
    stand_in npm 'echo "npm $1" >>"$machine/notes"; mkdir -p "$3/node_modules"; : >"$3/node_modules/.package-lock.json"'
    stand_in clamshell 'echo "in $PWD with $# arguments: $*"; cat; exit "${game_status:-0}"'
    mv "$machine/bin/clamshell" "$project/build/host/"
}

# Leaves what happened in status, out, err and notes.
try() {
    : >"$machine/notes"
    status=0
    out=$(cd "$machine/home" && PATH=$machine/bin "$project/run" "$@" 2>"$machine/err" <<<"state") || status=$?
    err=$(<"$machine/err")
    notes=$(<"$machine/notes")
}

unset CLAMSHELL_WERROR CONDA_PREFIX

echo "Playing installs only what playing needs, and leaves the streams and the folder to the program"
new_machine
try master --script "a b.txt"
is "$status" 0
is "$out" "in $machine/home with 3 arguments: master --script a b.txt"$'\n'state
has "$err" "installing g++ cmake"
has "$notes" "--no-install-recommends"
has "$notes" libsdl2-dev
has "$notes" "--target clamshell"
has "$notes" "-DCLAMSHELL_WERROR=OFF"
for unwanted in sudo unicorn libdw arm-none-eabi gtest wasm32 chromium npm; do
    lacks "$notes" "$unwanted"
done

echo "A second start only builds, says nothing, and passes on the exit status"
game_status=2 try
is "$status" 2
is "$err" ""
is "$notes" "cmake --build --preset host --target clamshell"

echo "A removed package is installed again, alone, and through sudo for a user"
echo "libsdl2-dev config-files" >"$machine/installed/libsdl2-dev"
user_id=1000 try
is "$err" "run: installing libsdl2-dev"$'\n'chatter$'\n'chatter
has "$notes" $'sudo\napt-get install'
has "$notes" "cmake --preset host"

echo "--run adds Unicorn and libdw"
try --run=x.sis
has "$notes" $'--no-install-recommends libunicorn-dev libdw-dev\n'

echo "The tests require everything, and that does not stick"
CLAMSHELL_WERROR=ON try test -R Save
has "$notes" gcc-arm-none-eabi
lacks "$notes" libsdl2-dev
has "$notes" "-DCLAMSHELL_REQUIRE_ALL=ON -DCLAMSHELL_WERROR=ON"
has "$notes" chromium
has "$notes" "npm ci"
has "$notes" "ctest --preset host"
has "$notes" "-R Save"
try
has "$notes" "-DCLAMSHELL_REQUIRE_ALL=OFF -DCLAMSHELL_WERROR=OFF"

echo "Further packages go through the same code"
try packages clang-tidy cmake
is "$notes" $'apt-get update -qq\napt-get install -y -qq --no-install-recommends clang-tidy'

echo "A failed build starts nothing"
failing=--build try
is "$status:$out" 1:
has "$err" $'chatter\nrun: the build failed'

echo "The page needs neither SDL nor a browser nor npm, and is pointed out"
new_machine
try web
has "$notes" "libc++-dev-wasm32"
has "$notes" "cmake --preset web"
has "$err" "the page is $project/build/web/index.html"
for unwanted in libsdl2-dev arm-none-eabi chromium npm; do
    lacks "$notes" "$unwanted"
done

echo "The examples need every compiler, and nothing of the tests"
new_machine
try examples
has "$err" "the examples are in $project/build/examples"
for wanted in libsdl2-dev gcc-arm-none-eabi libnewlib-arm-none-eabi libc++-dev-wasm32 "--target examples"; do
    has "$notes" "$wanted"
done
lacks "$notes" chromium

echo "The device build needs no SDL"
new_machine
try device
has "$notes" "gcc-arm-none-eabi libnewlib-dev libstdc++-arm-none-eabi-dev"
has "$notes" "cmake --preset device"
lacks "$notes" libsdl2-dev

echo "Where the ARM headers have their later name, that is installed, and only once"
new_machine
renamed=yes try device
has "$notes" $'gcc-arm-none-eabi libstdc++-arm-none-eabi\n'
lacks "$notes" newlib
try device
lacks "$notes" apt-get

echo "A failed install stops, but stale package lists do not"
failing=install try
is "$status" 1
has "$err" "could not install libsdl2-dev"
lacks "$notes" cmake
failing=update try
is "$status" 0

echo "Without sudo, a user is told what root must do"
new_machine
rm "$machine/bin/sudo"
user_id=1000 try
is "$status:$notes" 1:
has "$err" "as root, run: apt-get install"

echo "Without apt, it lists what is needed and builds if it can"
rm "$machine/bin/apt-get"
try
is "$status" 0
has "$err" libsdl2-dev
rm "$machine/bin/cmake"
try
is "$status" 1
has "$err" "install these yourself"
has "$err" "micromamba create -f $project/environment.yml"
