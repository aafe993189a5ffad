#!/usr/bin/env bash
# The command line of a program's desktop build.
set -euo pipefail

witness=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=tests/simulator/checks.sh
source "$(dirname -- "$0")/../simulator/checks.sh"
cd "$scratch"

# try SCRIPT OPTION...
try() {
    status=0
    said=$("$witness" --headless "${@:2}" 2>&1 <<<"$1") || status=$?
}

echo "It goes by its own name, and offers nothing about games"
is "$("$witness" --version)" "witness 2.5"
try "" --help
has "$said" "Usage: witness [options]"
lacks "$said" --daily
try "" --daily
is "$status:$said" "2:witness: unrecognised option '--daily'; see witness --help"
try "start master"
is "$status" 2
has "$said" "this is Witness"

echo "It keeps its own save, and replays its own recording"
try $'key Enter\nstate' --device revo --state-dir state --record played --trace
has "$said" '"count":1,"held":0,"width":480'
has "$said" key-press
is "$(echo state/*.sav)" state/Witness.sav
try state --state-dir state
has "$said" '"count":1'
try "$(<played)"$'\nstate'
has "$said" '"count":1,"held":0,"width":480'
try "" --state-dir state --record state/Witness.sav
has "$said" "kept for the save"

echo "A program that has left the stack is not asked for its state"
try "$(<played)"$'\nkey Esc\nstate'
is "$status" 2
has "$said" "the program has closed"
