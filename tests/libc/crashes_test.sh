#!/usr/bin/env bash
# A crash gives its reason, its line and its callers.
# shellcheck source=tests/libc/play.sh
source "$(dirname -- "$0")/play.sh"

# The file and the line that have this comment.
place_of() { (cd "$here" && grep -nF "/* $1 */" -- *crashes.c* | cut -d: -f1,2); }

# crash NAME REASON FUNCTION
crash() {
    play "$target" < <(lines "$1")
    is "$status" 1
    has "$said" "clamshell: $2"
    has "$(grep -F " $3" <<<"$said")" "$(place_of "$1")"
    has "$said" "from main at "
}

for target in 9210 series7; do
    crash divide divide-by-zero share
    has "$said" "$(place_of share)"
    crash divide64 divide-by-zero crash_in_c
    crash null bad-pointer crash_in_c
    crash overrun bad-pointer crash_in_c
    crash range abort crash_in_cpp
    crash new out-of-heap crash_in_cpp
    has "$said" $'== new\n1\n'
    crash assert assertion crash_in_c
    has "$said" "$(place_of assert): assertion failed: strcmp(how, \"assert\") != 0"

    play "$target" < <(lines recurse)
    has "$said" "stack-overflow"
    has "$said" "recurse at "
done

echo "A device would leave the assertion in the log, and its panic gives an address to look up"
mkdir c
play series7 --drive C=c < <(lines assert)
has "$(<c/System/Apps/Exercises/Exercises.log)" "$(place_of assert): assertion failed"
[[ $said =~ Assert\ ([0-9a-f]+) ]] || fail "there is no panic in '$said'"
has "$(arm-none-eabi-addr2line -fie "$desktop-psion.elf" "${BASH_REMATCH[1]}")" "$(place_of assert)"
