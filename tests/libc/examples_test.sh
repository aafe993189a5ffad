#!/usr/bin/env bash
# Notes and MiniPairs with a disk that fails. The second argument is the desktop build of Notes.
# shellcheck source=tests/libc/play.sh
source "$(dirname -- "$0")/play.sh"

edit=$'key Enter\ntype new \nkey Space\nkey Ctrl+S\n'
for target in 9210 series7; do
    for failure in RFile::Replace RFile::Write RFile::Write=short RFile::Flush RFs::Replace; do
        echo "On the $target, a note outlives a failure of $failure"
        rm -rf c && mkdir -p c/Documents && printf 'café' >c/Documents/a.txt
        always=${failure%=*}@1+${failure#"${failure%=*}"}
        play "$target" --drive C=c --fail-call "$always" <<<"${edit}screenshot refused.png"
        is "$status:$(ls c/Documents):$(<c/Documents/a.txt)" "0:a.txt:café"

        # The text is still there to be saved once there is room.
        play "$target" --drive C=c --fail-call "$failure" <<<"${edit}screenshot once.png"$'\nkey Esc\nkey Esc'
        is "$status:$(ls c/Documents):$(<c/Documents/a.txt)" "0:a.txt:new café"
        cmp refused.png once.png
    done
done

# Trying every two cards wins in the end.
cells=({a..f}{1..4})
moves=()
for first in "${!cells[@]}"; do
    for second in "${cells[@]:first+1}"; do
        moves+=("${cells[first]} $second")
    done
done

echo "MiniPairs builds with cc, and can be won"
cc -o minipairs "$here/../../examples/minipairs/minipairs.c"
has "$(printf '%s\n' "${moves[@]}" | ./minipairs)" "That is your best yet."

echo "As a package it keeps the same best score as on the desktop, and another seed is another deal"
desktop=${desktop%/*}/minipairs
for target in desktop series7; do
    mkdir "$target"
    play "$target" --drive "C=$target" < <(lines "${moves[@]}")
    is "$status" 0
done
best=System/Apps/MiniPairs/minipairs.best
cmp "desktop/$best" "series7/$best"
shown() { lines a1 | cat - <(echo state) | "$desktop" --headless --seed "$1"; }
[[ $(shown 1) != "$(shown 2)" ]] || fail "two seeds gave one deal"
