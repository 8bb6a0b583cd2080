#!/usr/bin/env bash
# The figures in docs/sixiang-champion.md and docs/sixiang.md.
#
#   scripts/sixiang_benchmark.sh speed       games a second, and the champion's slowest answer
#   scripts/sixiang_benchmark.sh strength    the champion against each style, for ten minutes or so
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."

built=${CARGO_TARGET_DIR:-target}/release
# The champion was not tuned on this seed's games.
seed=${SEED:-2012}
games=${GAMES:-400}

# Prints a label, then the first bot's row, and any warning that games repeated.
tournament() {
    printf '%-40s' "$1"
    shift
    "${pin[@]}" "$built/sixiang_judge" tournament --seed "$seed" "$@" | sed -n '4p; /repeated/p'
}

heading() {
    printf '%-40s%s\n' '' \
        '  #  games   first    95% interval  mean rank  mean score  forfeits  slowest ms  bot'
}

games_a_second() {
    local TIMEFORMAT=%R LC_ALL=C seconds
    seconds=$({ time tournament '' --jobs 1 --games 1000 "$1" "$1" "$1" "$1" >/dev/null; } 2>&1)
    awk -v bot="$1" -v s="$seconds" 'BEGIN { printf "%5d games a second: 4 x %s\n", 1000 / s, bot }'
}

speed() {
    if command -v taskset >/dev/null; then pin=(taskset -c 0); fi
    games_a_second builtin:sample
    games_a_second "$built/sixiang_bot"
    "${OLD_RUSTC:-rustc}" --edition 2021 src/bin/sixiang_champion.rs -o "$built/unoptimised_champion"
    heading
    for champion in sixiang_champion unoptimised_champion; do
        tournament "against sprinter" --jobs 1 --games 8 --random-map "$built/$champion" \
            builtin:{sprinter,sprinter,sprinter}
    done
}

strength() {
    heading
    for rivals in sample greedy farmer turtle sprinter "sprinter greedy sample"; do
        read -r first second third <<<"$rivals"
        bots=(builtin:{champion,"$first","${second:-$first}","${third:-$first}"})
        tournament "$rivals, default map" --games "$games" "${bots[@]}"
        tournament "$rivals, random maps" --games "$games" --random-map "${bots[@]}"
    done
    for _ in {1..16}; do echo GGGGGGGGGGGGGGGG; done >"$built/wood.map"
    tournament "greedy, all wood" --games "$games" --map "$built/wood.map" \
        builtin:{champion,greedy,greedy,greedy}
}

pin=(env)
case ${1:-} in
speed | strength)
    cargo build --quiet --release --bin sixiang_judge --bin sixiang_bot --bin sixiang_champion
    if [[ $1 == speed ]]; then speed; else strength; fi
    ;;
*)
    echo "usage: $0 speed|strength" >&2
    exit 2
    ;;
esac
