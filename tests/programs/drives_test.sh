#!/usr/bin/env bash
# What a program sees of its drives. The arguments are the command that runs tests/programs/filer.cpp.
set -euo pipefail

filer=("$@")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=tests/simulator/checks.sh
source "$(dirname -- "$0")/../simulator/checks.sh"
cd "$scratch"
mkdir card outside temporary
export TMPDIR=$scratch/temporary

# try SCRIPT OPTION...
try() {
    status=0
    said=$("${filer[@]}" --headless "${@:2}" 2>&1 <<<"$1") || status=$?
}

# expect OPTION..., with lines of "CALL = OUTCOME" on standard input.
expect() {
    local lines
    lines=$(cat)
    try "$(sed -E 's/(.*) = .*/type \1\nkey Enter/' <<<"$lines")" "$@"
    is "$status:$said" "0:$(awk -F ' = ' '{ print $2 }' <<<"$lines")"
}

echo "A wrong --drive is refused"
for bad in card 1=card D= CD=card; do
    try "" --drive "$bad"
    is "$status" 2
    has "$said" "a letter from A to Z and a folder, as in D=card, not '$bad'"
done
try "" --drive D=absent
has "$said" "cannot use absent: No such file"
try "" --drive D=card --drive d=outside
has "$said" "names drive D twice"

echo "Names are a device's"
expect --drive d=card/ <<END
getcwd = C:/System/Apps/Filer
list / = Documents/System/
stat C:/documents = folder
put Été.txt one = ok
reopen c:\\system\\APPS/filer/éTÉ.TXT two = ok
get ../../../../System/Apps/Filer/ÉTÉ.txt = onetwo
stat été.txt = 6
new été.txt = EEXIST
open été.txt 0 = ok
open absent 0 = ENOENT
open /Documents 0 = EISDIR
list été.txt = ENOTDIR
put absent/a b = ENOENT
put E:/a b = ENODEV
stat E:/ = ENODEV
put a? b = EINVAL
put $(printf 'a%.0s' {1..240}) b = ENAMETOOLONG
rename été.txt D:/a = EXDEV
mkdir D:/Notes = ok
mkdir D:/notes = EEXIST
chdir d:/notes = ok
stream First 1 = ok
stream Second 2 = ok
rename first SECOND = ok
list . = SECOND;
rmdir /notes = ENOTEMPTY
unlink /notes = EISDIR
mkdir empty = ok
remove EMPTY = ok
access empty = ENOENT
unique newXXXXXX made = ok
stat made = 0
END
is "$(find card -type f -exec grep -H '' {} +)" card/Notes/SECOND:1

echo "Nothing leads out of a drive's folder"
echo kept >outside/kept
ln -s ../outside card/folder
ln -s ../outside/new card/dangling
ln -s Notes card/inner
expect --drive D=card <<END
get $scratch/outside/kept = ENOENT
get D:/../outside/kept = ENOENT
get D:/folder/kept = EACCES
put D:/dangling new = EACCES
unlink D:/folder/kept = EACCES
rename D:/Notes/second D:/folder/kept = EACCES
list D:/ = Notes/inner/
get D:/inner/second = 1
END
is "$(grep -H '' outside/*)" outside/kept:kept

echo "Drive C is in the state folder once it is written to, and otherwise lasts for the run"
try "screenshot screen.png" --state-dir state
is "$(echo screen.png* state/*)" "screen.png state/Filer.sav"
test -s screen.png
expect --state-dir state --record played <<<"put /Documents/a kept = ok"
expect --state-dir state <<<"get /Documents/a = kept"
expect <<<"get /Documents/a = ENOENT"

echo "A recording brings its own save, and leaves drive C alone as well"
echo changed >state/drive-c/Documents/a
try "$(<played)" --state-dir state
is "$said:$(<state/drive-c/Documents/a)" ok:changed

echo "Not even a global object's constructor reaches the host's files"
FILER_EARLY=1 try ""
is "$status:$(echo early*)" '0:early*'

echo "Functions that run at exit see the drives"
for ending in shutdown $'type exit\nkey Enter'; do
    try $'type atexit\nkey Enter\n'"$ending" --drive C=card
    is "$status:$(<card/last)" 0:words
    rm card/last
    try $'type atexit\nkey Enter\n'"$ending"
done
is "$(ls -A temporary)" ""
