#!/usr/bin/env bash
# Checks that every submission compiles alone, as on a judge, in each edition. With --run it is also
# built with optimisation in the last of them, and a solution runs on its tests.
# Usage: scripts/compile_alone.sh [--run] RUSTC EDITION...
set -euo pipefail

export run=
if [[ ${1:-} == --run ]]; then
    run=yes
    shift
fi
if (($# < 2)); then
    echo "Usage: $0 [--run] RUSTC EDITION..." >&2
    exit 2
fi
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"
export rustc=$1 editions=${*:2}

compile_alone() {
    local name edition
    name=$(basename -- "$1" .rs)
    local program=$scratch/$name
    cp -- "$1" "$program.rs"
    for edition in $editions; do
        "$rustc" --emit metadata -D warnings --edition "$edition" "$program.rs" -o "$program.rmeta"
    done
    if [[ -n $run ]]; then
        "$rustc" -O -D warnings --edition "$edition" "$program.rs" -o "$program"
        passes_its_tests "$name" "$program"
    fi
}

for_each compile_alone "$root"/src/bin/*.rs
echo "ok: $("$rustc" --version), in $editions"
