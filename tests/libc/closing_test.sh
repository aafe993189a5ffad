#!/usr/bin/env bash
# How a console program ends.
# shellcheck source=tests/libc/play.sh
source "$(dirname -- "$0")/play.sh"
export ASAN_OPTIONS=detect_leaks=0

for target in desktop 9210 series7; do
    echo "On the $target, a close while it reads or floods the screen runs its destructors"
    play "$target" </dev/null
    is "$status:${said##*$'\n'}" "0:The global object ends"
    play "$target" < <(printf 'type flood\nkey Enter\nslices 2\nshutdown\n')
    is "$status:${said##*$'\n'}" "0:The global object ends"

    echo "It stays on the screen at the end, and its status is reported"
    play "$target" <<<$'key Ctrl+D\nwait 60000\nscreenshot '"$target.png"$'\nkey Space'
    has "$status:$said" "1:"
    has "$said" "exit-code: 3"

    echo "It may close its own input and output"
    play "$target" < <(lines close more)
    is "$status:$(grep -c -x '== close' <<<"$said")" "0:1"

    echo "Its time runs on across midnight"
    play "$target" < <(echo 'wait 86398000'; lines time; echo 'wait 3000'; lines time; echo 'wait 3000')
    has "$said" "Thursday 29 February 2024, and 3 seconds more"
    has "$said" "Friday 01 March 2024, and 3 seconds more"
done
cmp desktop.png 9210.png
play desktop <<<$'key Ctrl+D\nwait 60000\nstate'
has "$said" '"ended":true'

echo "A calculation of over 100 million instructions is no endless loop"
play desktop < <(lines calculate)
expected=$said
play 9210 --trace < <(lines calculate)
is "$status:$(grep -A1 -x '== calculate' <<<"$expected" | tail -1)" "0:$(grep -x '[0-9]*' <<<"$said")"

echo "A program with a screen of its own prints to the log, and its static objects end too"
desktop=${desktop%/*}/tally
for target in 9210 series7; do
    play "$target" <<<'type ab'
    is "$status:$said" $'0:key 97, 1, root 1.0000\nkey 97, 1, root 1.4142\nGoodbye'
done
