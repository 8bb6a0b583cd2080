#!/usr/bin/env bash
# From an edit to a verdict, as a share of the compiler alone. See docs/performance.md.
#
#   scripts/build_benchmark.sh [UPSOLVE]     with no binary given, it makes a release build
#
# RUNS sets the number of rounds, CXX the compiler, and ABOVE the lines above the include.
set -euo pipefail
export LC_ALL=C

if (($# > 0)); then
    upsolve=$(realpath -- "$1")
else
    cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
    cargo build --quiet --release --bin upsolve
    upsolve=$(realpath -- "${CARGO_TARGET_DIR:-target}/release/upsolve")
fi
runs=${RUNS:-7}
work=$(mktemp -d)
trap 'rm -rf -- "$work"' EXIT
cd -- "$work"
export XDG_CACHE_HOME=$work/cache

mkdir data
echo '5 3 1 3 2 3' >data/1.in
echo '3 3' >data/1.out

# Writes the file, with $1 for the end of one line and a constant that differs each time.
edits=1000
edit() {
    edits=$((edits + 1))
    cat >a.cpp <<CPP
${ABOVE:-}
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n$1
    vector<long long> a(n);
    map<long long, int> times;
    for (auto& x : a) cin >> x, times[x]++;
    sort(a.begin(), a.end());
    if (n > $edits) return 1;
    cout << a[n / 2] << ' ' << times[a[n / 2]] << '\n';
}
CPP
}

# Adds a line to the file $1: the wall clock's and the CPU's seconds. The status must be $2.
timed() {
    local name=$1 wanted=$2 status=0 TIMEFORMAT='%R %U %S'
    shift 2
    { time "$@" &>said || status=$?; } 2>took
    ((status == wanted)) || { cat said >&2; exit 1; }
    awk '{ print $1, $2 + $3 }' took >>"$name"
}

judge=("$upsolve" test --data data a.cpp)
for ((round = 0; round < runs; round++)); do
    rm -rf -- "$XDG_CACHE_HOME"
    for name in first second; do
        edit ';'
        timed "$name" 0 "${judge[@]}"
    done
    # The rest is timed once the header is made, which takes some seconds.
    until grep -qsE '^([0-9]|failed)' "$XDG_CACHE_HOME"/upsolve/*.lock; do sleep 0.2; done
    edit ';'
    timed compiler 0 "${CXX:-g++}" -O2 a.cpp
    timed edit 0 "${judge[@]}"
    timed unchanged 0 "${judge[@]}"
    edit ''
    timed typo 2 "${judge[@]}"
done

median() {
    cut -d ' ' -f "$2" "$1" | sort -n | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'
}

printf '%-10s %8s %8s %13s\n' '' seconds share 'share of CPU'
for name in compiler unchanged edit typo first second; do
    echo "$name $(median "$name" 1) $(median compiler 1) $(median "$name" 2) $(median compiler 2)"
done | awk '{ printf "%-10s %8.2f %8.2f %13.2f\n", $1, $2, $2 / $3, $4 / $5 }'
