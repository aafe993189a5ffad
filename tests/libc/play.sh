# shellcheck shell=bash
# What the tests of the C library share. Their arguments are the simulator and the desktop build of Exercises.
set -euo pipefail

simulator=$1 desktop=$2
here=$(dirname -- "$(readlink -f -- "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=tests/simulator/checks.sh
source "$here/../simulator/checks.sh"
cd "$scratch"

# Each argument is a line to type.
lines() { printf 'type %s\nkey Enter\n' "$@"; }

# play desktop|9210|series7 [OPTION...]: plays the script on standard input, and leaves `status` and `said`.
# shellcheck disable=SC2034
play() {
    local -A packages=([9210]=9210 [series7]=psion)
    local command=("$desktop" --device 9210)
    [[ $1 == desktop ]] || command=("$simulator" --device "$1" --run "$desktop-${packages[$1]}.sis")
    status=0
    said=$("${command[@]}" --headless --date 2024-02-29 --seed 1 "${@:2}" 2>&1) || status=$?
}
