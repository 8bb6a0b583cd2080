#!/usr/bin/env bash
# Builds the project for Windows and tries it under Wine: the tests of running a program, and then
# each tool as a user would, in folders whose names have spaces and Chinese.
# Usage: scripts/cross.sh scripts/check_windows.sh
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."

readonly target=x86_64-pc-windows-gnu
bin=$(realpath -m -- "${CARGO_TARGET_DIR:?run it through scripts/cross.sh}/$target/debug")
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT

# Wine's services start once, and hold none of our pipes.
{ wineserver -p30 || true; wine cmd /c exit; } &>/dev/null

export UNRULY=$scratch/unruly.exe
rustc --edition=2021 -Cdebug-assertions=off -Awarnings --target "$target" \
    tests/judge/programs/unruly.rs -o "$UNRULY"
cargo test -q --target "$target" --lib --test judge -- \
    --include-ignored process:: shell:: limits:: receive:: --skip limits::cpu_time --skip limits::a_cpu_time

mkdir -p "$scratch/我的 题目" "$scratch/用户 甲/Temp"
cd -- "$scratch/我的 题目"
home="Z:${scratch//\//\\}\\用户 甲"

# Runs one of our binaries. Wine sets the user's folders itself, unless `cmd` does afterwards.
tool() {
    wine cmd /c set "TMP=$home\\Temp" '&&' set "LOCALAPPDATA=$home" '&&' "$bin/$1.exe" "${@:2}"
}

# Usage: expect STATUS TEXT TOOL [ARGUMENT...]
expect() {
    local status=0
    echo "${*:3}"
    tool "${@:3}" >"$scratch/said" 2>&1 || status=$?
    if ((status != $1)) || ! grep -qF -- "$2" "$scratch/said"; then
        echo "Expected status $1 and \"$2\", but got status $status and:" >&2
        cat -- "$scratch/said" >&2
        return 1
    fi
}

echo DD >'输入 1.in'
cat >'深 递归.cpp' <<'CPP'
#include <cstdio>
int depth(int n) {
    volatile int kept = n;
    return n == 0 ? 0 : depth(n - 1) + (kept > 0);
}
int main() { std::printf("%d\n", depth(1000000) / 1000000); }
CPP
expect 0 'AC ' upsolve test painting '深 递归.cpp' --input '输入 1.in' --memory-limit 256

echo 'The cache has the program'
compgen -G "$scratch/用户 甲/upsolve/*.built" >/dev/null

mkdir -p '我的 库'
printf '#pragma once\r\nconst int one = 1;' >'我的 库/一.h'
printf '#include "我的 库\\一.h"\n#include "我的 库/一.h"\nint main() { return one; }' >'打 包.cpp'
expect 0 'const int one = 1;' upsolve bundle '打 包.cpp'

echo 'int main() { return missing; }' >'错 误.c'
expect 2 '错 误.c:1:' upsolve test painting '错 误.c'

cat >'深 递归.py' <<'PYTHON'
import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def depth(n):
    return n and depth(n - 1) + 1
print(depth(10**5) // 10**5)
PYTHON
expect 0 'AC ' upsolve test painting '深 递归.py' --input '输入 1.in' --memory-limit 256

echo 'while True: pass' >'死 循环.py'
expect 1 'TLE ' upsolve test painting '死 循环.py' --input '输入 1.in'

# It answers 1 to everything.
expect 1 'The input is in 反 例.in' upsolve stress painting '深 递归.cpp' --seed 1 \
    --memory-limit 256 --save '反 例.in'

echo 'import random; print(random.random())' >'生成 器.py'
expect 0 'passed all' upsolve stress --gen '生成 器.py' --ref '深 递归.py' --seed 1 --cases 2 \
    --time-limit 60 '深 递归.cpp'

cp -- "$bin/sixiang_bot.exe" '机器 人.exe'
game=(sixiang_judge play --seed 1 --time-limit 60 --html '棋 局.html')
winner=$(tool "${game[@]}" builtin:sample builtin:greedy | grep '^1\. ')
expect 0 "$winner" "${game[@]}" '机器 人.exe' builtin:greedy
# The command that replays a game is one for PowerShell.
expect 0 "'机器 人.exe'" sixiang_judge tournament --seed 1 --games 1 --time-limit 60 '机器 人.exe'

expect 0 'Saved' castle --seed 1 --name 木兰 <<<'save 存 档.txt'
expect 0 '木兰' castle --load '存 档.txt' </dev/null

eventually() {
    for _ in {1..1200}; do
        "$@" && return
        sleep 0.1
    done
    echo "Waited in vain for: $*" >&2
    return 1
}

grandchild_lives() {
    grep -qsa "linge[r].$scratch" /proc/[0-9]*/cmdline
}

grandchild_is_gone() {
    ! grandchild_lives
}

# Wine turns SIGINT into Ctrl-C.
echo 'Ctrl-C leaves no process'
: >note
wine "$bin/upsolve.exe" test a365 --time-limit 60 -- "$UNRULY" fork "$PWD/note" &>/dev/null &
eventually grandchild_lives
kill -INT $!
eventually grandchild_is_gone

echo '--watch runs again after a change, on copies, and Ctrl-C ends it'
mkdir -p '监 视/B'
cd '监 视'
echo 3 >B/1.in
echo 6 >B/1.out
echo 'import os; open(os.path.dirname(__file__) + "/1.out", "w"); print(5)' >B/sol.py
wine "$bin/upsolve.exe" test --watch 'B\sol.py' &>"$scratch/said" &
eventually grep -q 'Passed 0 of 1' "$scratch/said"
echo 'print(6)' >B/sol.py
eventually grep -q 'Passed 1 of 1' "$scratch/said"
kill -INT $!
wait $! || true
