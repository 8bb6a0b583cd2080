#!/usr/bin/env bash
# Compiles every file in src/cpp as the judges do, with warnings as errors, and runs each twin on
# its tests: with a 1 MB stack, as a 32-bit program, and under the sanitizers.
# It needs g++, g++-multilib and clang++. Usage: scripts/check_twins.sh [NAME...]
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/common.sh
source scripts/common.sh

# Runs program $1 with a 1 MB stack, and keeps its input and output as a case in folder $2.
record() {
    local name
    name=$2/$(find "$2" -name '*.in' | wc -l)
    cat >"$name.in"
    (ulimit -s 1024 && exec "$1") <"$name.in" >"$name.out" && cat -- "$name.out"
}
export -f record

check_twin() {
    local name warnings=(-Wall -Wextra -Wshadow -pedantic -Wno-long-long -Werror)
    name=$(basename -- "$1" .cpp)
    local source=src/cpp/$name.cpp folder=$scratch/$name
    mkdir -p -- "$folder/cases"
    g++ -ansi -O2 -static "${warnings[@]}" "$source" -o "$folder/old"
    g++ -ansi -O2 -m32 "${warnings[@]}" "$source" -o "$folder/32-bit"
    clang++ -std=c++20 -fsyntax-only "${warnings[@]}" "$source"
    if [[ -d tests/data/$name ]]; then
        g++ -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS \
            "$source" -o "$folder/sanitized"
        # The tests are generated once. The other builds must repeat the output that passed them.
        passes_its_tests "$name" bash -c 'record "$@"' - "$folder/old" "$folder/cases"
        local cases=(--data "$folder/cases")
        if [[ -e src/bin/upsolve/problems/$name/output_validator.cpp ]]; then
            # Of many right answers, another build may find another.
            printf '#!/usr/bin/env bash\nexec %q check %q "$@"\n' "$upsolve" "$name" >"$folder/check"
            chmod +x -- "$folder/check"
            cases+=(--checker "$folder/check")
        fi
        passes "${cases[@]}" --memory-limit 32 -- "$folder/32-bit"
        passes "${cases[@]}" --memory-limit 1024 -- "$folder/sanitized"
    fi
    echo "ok: $source"
}

if (($# == 0)); then
    set -- src/cpp/*.cpp
fi
for_each check_twin "$@"
