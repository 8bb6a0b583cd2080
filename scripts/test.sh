#!/usr/bin/env bash
# Builds the project and runs its binaries on folders of NAME.in and NAME.out files.
# Usage: scripts/test.sh [--data DIR] [--time-limit SECONDS] [BINARY...]
set -euo pipefail

root=$(cd -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/.." && pwd)
cargo build --release --quiet --bins --manifest-path "$root/Cargo.toml"
# The last --data counts, so the caller's replaces ours.
exec cargo run --release --quiet --manifest-path "$root/Cargo.toml" --bin upsolve -- \
    cases --data "$root/tests/data" "$@"
