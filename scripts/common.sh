# shellcheck shell=bash
# What the scripts of checks share. Sourcing it builds $upsolve, and makes the folder $scratch.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
cargo build --quiet --manifest-path "$root/Cargo.toml" --target-dir "$target" --bin upsolve
upsolve=$target/debug/upsolve
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
export root upsolve scratch

# Calls function $1 on each of the other arguments, on all cores, and fails if any call fails.
# A call sees only the variables that are exported.
for_each() {
    export -f "${1?}" passes passes_its_tests
    # shellcheck disable=SC2016 # The inner shell expands them.
    printf '%s\0' "${@:2}" | xargs -0 -n 1 -P "$(nproc)" bash -euo pipefail -c '"$0" "$1"' "$1"
}

# `upsolve test`, which says nothing unless it fails. Speed is for `upsolve bench` to tell.
passes() {
    local report
    report=$("$upsolve" test --time-limit 600 "$@" 2>&1) || {
        printf 'upsolve test %s\n%s\n' "$*" "$report" >&2
        return 1
    }
}

# Runs a program, the rest of the arguments, as the solution of $1: on the practice judge's tests, or
# else on the stored cases. A bot has neither.
passes_its_tests() {
    if [[ -d $root/src/bin/upsolve/problems/$1 ]]; then
        passes "$1" --beyond -- "${@:2}"
    elif [[ -d $root/tests/data/$1 ]]; then
        passes --data "$root/tests/data/$1" -- "${@:2}"
    fi
}
