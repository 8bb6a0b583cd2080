//! Whatever a generator usually takes its seed from follows that of the case.

use crate::common::{Scratch, has, run_upsolve};

/// Each word that the generator prints must repeat with the seed, and change with it.
fn assert_follows_the_seed(name: &str, source: &str) {
    let scratch = Scratch::new();
    scratch.write(name, source);
    scratch.write("local.py", "WORDS = set('abcdefghijklmnopqrstuvwxyz')");
    // A checker that fails has the input saved as GEN made it.
    scratch.write("fails.c", "int main(void) { return 3; }");
    scratch.write("silent.c", "int main(void) { return 0; }");
    let words = |seed: u32, file: &str| {
        let args = format!(
            "stress --gen {name} --checker fails.c silent.c --time-limit 60 \
            --seed {seed} --save {file}"
        );
        let ran = run_upsolve(&scratch, &Vec::from_iter(args.split(' ')));
        assert_eq!(ran.status, Some(2), "{ran:?}");
        let input = std::fs::read_to_string(scratch.path(file)).unwrap();
        Vec::from_iter(input.split_whitespace().map(String::from))
    };
    let (first, again, other) = (words(5, "a.in"), words(5, "b.in"), words(6, "c.in"));
    assert_eq!(first, again);
    assert!(
        first.len() > 3 && first.iter().zip(&other).all(|(a, b)| a != b),
        "{first:?} {other:?}"
    );
}

#[test]
#[ignore = "a long sweep"]
fn the_clocks_and_the_random_device_of_cpp() {
    let source = r#"
        #include <chrono>
        #include <cstdio>
        #include <ctime>
        #include <random>
        #include <sys/time.h>
        using namespace std::chrono;
        void show(long long number) { printf("%lld\n", number); }
        int main() {
            timeval now;
            gettimeofday(&now, 0);
            show(now.tv_usec);
            show(time(0));
            show(std::random_device()());
            show(system_clock::now().time_since_epoch().count());
            auto start = steady_clock::now();
            while (steady_clock::now() - start < seconds(9) || clock() < CLOCKS_PER_SEC) {}
            show(steady_clock::now().time_since_epoch().count());
        }"#;
    if has("g++") {
        assert_follows_the_seed("gen.cpp", source);
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_clock_and_the_random_module_of_python() {
    let source = "import local, os, random, sys, time\n\
        assert __name__ == '__main__' and sys.argv[0].endswith('gen.py')\n\
        print(''.join(local.WORDS) + sys.argv[1], random.random(), random.Random().random())\n\
        random.seed()\n\
        print(random.random(), os.urandom(8).hex(), time.time())";
    if has("gcc") && has("python3") {
        assert_follows_the_seed("gen.py", source);
    }
}
