#!/usr/bin/env bash
# The same C and C++ gives the same results on both systems as it does with the desktop's own libraries.
# shellcheck source=tests/libc/play.sh
source "$(dirname -- "$0")/play.sh"
export ASAN_OPTIONS=allocator_may_return_null=1:detect_leaks=0:log_path=$scratch/asan

echo secret >outside.txt
for target in desktop 9210 series7; do
    mkdir "$target"
    printf given >"$target/Given.TXT"
    play "$target" --drive "D=$target" < <(
        lines formats heap mathematics jumps files folders pictures containers streams Zoë
        echo "screenshot $target.png"
        lines time
        echo 'wait 3000'
        lines exit
    )
    diff -u "$here/results.txt" - <<<"$said"
    is "$status" 0
    is "$(<"$target/Kept é.txt")" "left open"
    diff -r desktop "$target"
done
cmp desktop.png 9210.png

echo "The package has the heap and the stack that were asked for, and no debug information"
has "$("${simulator%/*}/clamshell-pack" list "$desktop-psion.sis")" "stack 32768, heap 2097152"
grep -qaF cpp_crashes.cpp "$desktop-psion.elf"
is "$(grep -caF -e .debug_ -e cpp_crashes.cpp -e "$here" "$desktop-psion.sis" || true)" 0

for target in 9210 series7; do
    echo "Each way for a disk to fail gives its errno on the $target"
    for failure in RFile::Replace@2=-18:ENODEV RFile::Flush:ENOSPC RFile::Flush=-21:"Permission denied"; do
        play "$target" --drive "D=$target" --fail-call "${failure%:*}" < <(lines full)
        has "$said" "\"some text\"): ${failure##*:}"
    done
done
