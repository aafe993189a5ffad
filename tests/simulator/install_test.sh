#!/usr/bin/env bash
# install_test.sh prefix|deb BUILD_FOLDER CMAKE CPACK WEB_PAGE [toolchain]
# Installs into an empty prefix, or unpacks the Debian package there, and uses the result from elsewhere.
set -euo pipefail

kind=$1 build=$2 cmake=$3 cpack=$4 web_page=$5
here=$(dirname -- "$(readlink -f -- "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=tests/simulator/checks.sh
source "$here/checks.sh"

size_of() {
    local -a byte
    read -ra byte < <(od -An -tu1 -j16 -N8 "$1")
    echo "$((byte[2] * 256 + byte[3]))x$((byte[6] * 256 + byte[7]))"
}

prefix="$scratch/où je joue/usr"
if [[ $kind == prefix ]]; then
    "$cmake" --install "$build" --prefix "$prefix"
    page=$(<"$prefix/share/man/man6/clamshell.6")
else
    "$cpack" --config "$build/CPackConfig.cmake" -B "$scratch"
    dpkg-deb --extract "$scratch"/clamshell_*.deb "${prefix%/usr}"
    page=$(gzip -dc "$prefix/share/man/man6/clamshell.6.gz")

    echo "The package depends on what the program links, and only recommends Unicorn"
    depends=$(dpkg-deb --field "$scratch"/clamshell_*.deb Depends)
    for library in libc6 libpng16 libsdl2; do
        has "$depends" "$library"
    done
    lacks "$depends" unicorn
    has "$(dpkg-deb --field "$scratch"/clamshell_*.deb Recommends)" libunicorn2
fi

echo "The program plays and resumes from another folder"
cd "$scratch"
PATH=$prefix/bin:$PATH
is "$(command -v clamshell)" "$prefix/bin/clamshell"
printf 'type 1122\nkey Enter\nscreenshot board.png\n' | clamshell master --seed 1 --headless --state-dir state
has "$(clamshell --headless --state-dir state <<<state)" '"guess":[1,1,2,2]'
is "$(size_of board.png)" 640x240

if [[ -f $web_page ]]; then
    echo "The web page has been built, so it comes along"
    cmp "$web_page" "$prefix/share/clamshell/index.html"
    for name in manifest.webmanifest service-worker.js icon-{180,192,512}.png; do
        cmp "${web_page%/*}/$name" "$prefix/share/clamshell/$name"
    done
fi

if [[ ${6:-} == toolchain ]]; then
    # shellcheck source=tests/simulator/installed_toolchain.sh
    source "$here/installed_toolchain.sh"
fi

echo "The desktop entry has its program and its icon"
entry=$(<"$prefix/share/applications/clamshell.desktop")
has "$entry" $'\nExec=clamshell\nIcon=clamshell\n'
is "$(size_of "$prefix/share/icons/hicolor/128x128/apps/clamshell.png")" 128x128

# shellcheck source=simulator/install/completion.bash
source "$prefix/share/bash-completion/completions/clamshell"
completions() {
    COMP_WORDS=(clamshell "$@") COMP_CWORD=$#
    _clamshell || true
    echo "${COMPREPLY[*]}"
}

echo "The manual page and the completion know every option that --help lists"
version=$(clamshell --version)
has "$page" "Clamshell ${version#clamshell }"
for command in master solve; do
    options=$(clamshell "$command" --help | grep -oE '^ +(-. \[ )?--[a-z-]+' | grep -oE -- '--.*')
    has "$options" --pegs
    for option in $options; do
        has "$page" "${option//-/\\-}"
        has " $(completions "$command" --) " " $option "
    done
done
is "$(completions pa)" pairs
devices=$(clamshell --device none 2>&1 | sed -E 's/.*use //; s/,| or//g; s/ /\n/g' | sort || true)
has "$devices" revo
is "$(completions --device "" | tr ' ' '\n' | sort)" "$devices"
is "$(completions --device = 5)" 5mx
is "$(completions --state-dir st)" state
is "$(completions --drive D)" D=
is "$(completions --drive D = st)" state
is "$(completions --drive = D = st)" state
is "$(completions --script bo)" board.png
is "$(completions --run bo)" ""
