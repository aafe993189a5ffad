# shellcheck shell=bash
# Assertions for the tests that are shell scripts.

fail() {
    printf 'line %s: %s\n' "${BASH_LINENO[1]}" "$1" >&2
    exit 1
}
is() { [[ $1 == "$2" ]] || fail "expected '$2' but got '$1'"; }
has() { [[ $1 == *"$2"* ]] || fail "expected '$2' in '$1'"; }
lacks() { [[ $1 != *"$2"* ]] || fail "did not expect '$2' in '$1'"; }
