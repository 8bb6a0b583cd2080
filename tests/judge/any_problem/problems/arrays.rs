//! Arrays, matrices and queries.

use super::*;

pub const ALL: &[Problem] = &[
    // The best sum of k neighbours. The attempt skips the last window.
    Problem {
        name: "window",
        generate: |rng| line([100, rng.range(1..=100)]) + &line(random(rng, 100, -BIG..=BIG)),
        solve: |input, wrong| {
            let [n, k] = input.row(1..=BIG);
            input.need(k <= n);
            let a = input.list(n, -BIG..=BIG);
            let sums = a[..a.len() - usize::from(wrong && k < n)].windows(k as usize);
            format!("{:?}", sums.map(|window| window.iter().sum::<i64>()).max())
        },
        small: "2 1\n1 2\n",
    },
    // The swaps that sort a permutation. The attempt takes every cycle for a pair.
    Problem {
        name: "permutation",
        generate: |rng| {
            times(11, |case| match (case, rng.range(1..=30)) {
                (0, _) => line([10]),
                (_, n) => line([n]) + &line(shuffled(rng, 1..=n)),
            })
        },
        solve: |input, wrong| {
            times(input.row::<1>(1..=BIG)[0], |_| {
                let [n] = input.row(1..=BIG);
                let p = input.list(n, 1..=n);
                input.need(distinct(&p));
                let orbit = |i| std::iter::successors(Some(i), |&i| Some(p[i as usize - 1]));
                let cycles = (1..=n).filter(|&i| orbit(i).take(p.len()).all(|j| j >= i)).count();
                let moved = (1..=n).filter(|&i| p[i as usize - 1] != i).count();
                line([if wrong { moved / 2 } else { p.len() - cycles }])
            })
        },
        small: "1\n3\n2 3 1\n",
    },
    // The nearest of rising positions. The attempt looks only to the right, where it can.
    Problem {
        name: "nearest",
        generate: |rng| {
            let (n, q) = (rng.range(20..=50), rng.range(20..=50));
            let positions = sorted(shuffled(rng, 1..=1000)[..n as usize].to_vec());
            line([n]) + &line(positions) + &line([q]) + &times(q, |_| line([rng.range(1..=1000)]))
        },
        solve: |input, wrong| {
            let [n] = input.row(1..=BIG);
            let a = input.list(n, 1..=1000);
            input.need(a.is_sorted() && distinct(&a));
            times(input.row::<1>(1..=BIG)[0], |_| {
                let [x] = input.row(1..=1000);
                let right = a.iter().find(|&&at| wrong && at >= x).map(|at| at - x);
                line(right.or(a.iter().map(|at| (at - x).abs()).min()))
            })
        },
        small: "2\n1 4\n1\n2\n",
    },
    // `1 i x` sets, and `2 l r` asks for a minimum. The attempt never raises a value.
    Problem {
        name: "updates",
        generate: |rng| {
            line([50, 50])
                + &line(random(rng, 50, 1..=BIG))
                + &times(50, |_| match rng.chance(1, 2) {
                    true => line([1, rng.range(1..=50), rng.range(1..=BIG)]),
                    false => "2 ".to_owned() + &line(sorted(random(rng, 2, 1..=50))),
                })
        },
        solve: |input, wrong| {
            let [n, q] = input.row(1..=BIG);
            let mut a = input.list(n, 1..=BIG);
            times(q, |_| {
                let [kind, i, x] = input.row(1..=BIG);
                input.need(i <= n && (kind == 1 || kind == 2 && i <= x && x <= n));
                let at = i as usize - 1;
                if kind == 1 {
                    a[at] = if wrong { a[at].min(x) } else { x };
                }
                line(a.iter().take(x as usize).skip(at).min().filter(|_| kind == 2))
            })
        },
        small: "1 2\n1\n1 1 2\n2 1 1\n",
    },
    // A knapsack. The attempt takes the best value for the weight first.
    Problem {
        name: "knapsack",
        generate: |rng| {
            let (n, room) = (rng.range(8..=12), rng.range(50..=500));
            line([n, room]) + &times(n, |_| line([rng.range(1..=room), rng.range(1..=BIG)]))
        },
        solve: |input, wrong| {
            let [n, room] = input.row(1..=BIG);
            let mut items: Vec<[i64; 2]> = (0..n).map(|_| input.row(1..=BIG)).collect();
            input.need(items.iter().all(|item| item[0] <= room));
            items.sort_by(|a, b| (b[1] * a[0]).cmp(&(a[1] * b[0])));
            let mut loads = vec![(0, 0)];
            for [weight, value] in items {
                let more = loads.iter().map(|load| (load.0 + weight, load.1 + value));
                let more = Vec::from_iter(more.filter(|load| load.0 <= room));
                loads.retain(|_| !wrong || more.is_empty());
                loads.extend(more);
            }
            line(loads.iter().map(|load| load.1).max())
        },
        small: "2 3\n1 2\n3 3\n",
    },
    // The distance from the first town to the last. The attempt stops over at most once.
    Problem {
        name: "symmetric",
        generate: |rng| {
            let n = rng.range(8..=12);
            let cost = random(rng, n * n, 1..=100);
            let entry =
                |y: i64, x: i64| cost[(y.min(x) * n + y.max(x)) as usize] * i64::from(x != y);
            line([n]) + &times(n, |y| line((0..n).map(|x| entry(y, x))))
        },
        solve: |input, wrong| {
            let [n] = input.row(2..=BIG);
            let (d, n) = (Vec::from_iter((0..n).map(|_| input.list(n, 0..=100))), n as usize);
            input.need(
                (0..n).all(|y| (0..n).all(|x| d[y][x] == d[x][y] && (d[y][x] == 0) == (x == y))),
            );
            let mut best = d[0].clone();
            for _ in 0..if wrong { 1 } else { n } {
                best = (0..n).map(|x| (0..n).map(|y| best[y] + d[y][x]).min().unwrap()).collect();
            }
            line(best.last())
        },
        small: "4\n0 1 9 9\n1 0 1 9\n9 1 0 1\n9 9 1 0\n",
    },
    // The best way down a triangle. The attempt is greedy.
    Problem {
        name: "triangle",
        generate: |rng| line([15]) + &times(15, |row| line(random(rng, row + 1, 0..=99))),
        solve: |input, wrong| {
            let [n] = input.row(1..=BIG);
            let rows = Vec::from_iter((1..=n).map(|row| input.list(row, 0..=99)));
            let (mut sums, mut at) = (rows[0].clone(), 0);
            for row in &rows[1..] {
                let from = |x: usize| sums.iter().take(x + 1).skip(x.max(1) - 1).max().unwrap();
                let next = at + usize::from(row[at + 1] > row[at]);
                let sum = |x| {
                    if !wrong {
                        from(x) + row[x]
                    } else {
                        (sums[at] + row[x]) * i64::from(x == next)
                    }
                };
                (sums, at) = ((0..row.len()).map(sum).collect(), next);
            }
            line(sums.iter().max())
        },
        small: "3\n0\n0 0\n0 0 1\n",
    },
    // No counts at all: lines `a b` with a < b, up to `0 0`. The attempt multiplies in 32 bits.
    Problem {
        name: "until-zero",
        generate: |rng| {
            let pair = |_| line([rng.range(1..=50_000), rng.range(50_001..=100_000)]);
            times(40, pair) + "0 0\n"
        },
        solve: |input, wrong| {
            let mut answer = String::new();
            while let [a @ (1..), b] = input.row(0..=BIG) {
                input.need(a < b);
                answer += &line([if wrong { i64::from((a * b) as i32) } else { a * b }]);
            }
            answer
        },
        small: "50000 60000\n0 0\n",
    },
    // 2n points, all different. The attempt finds the nearest pair only among neighbours by x.
    Problem {
        name: "points",
        generate: |rng| {
            let n = rng.range(5..=15);
            let cells = shuffled(rng, 0..=440);
            line([n])
                + &times(2 * n, |at| {
                    line([cells[at as usize] / 21 - 10, cells[at as usize] % 21 - 10])
                })
        },
        solve: |input, wrong| {
            let [n] = input.row(1..=BIG);
            let points: Vec<[i64; 2]> = sorted((0..2 * n).map(|_| input.row(-10..=10)).collect());
            input.need(distinct(&points));
            let pairs = (0..points.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            let gap = |(a, b): (usize, usize)| {
                (0..2).map(|k| (points[a][k] - points[b][k]).pow(2)).sum::<i64>()
            };
            line(pairs.filter(|(a, b)| !wrong || a + 1 == *b).map(gap).min())
        },
        small: "2\n0 0\n0 5\n1 0\n5 5\n",
    },
    // Cases of one line, `l r k` with l ≤ r: the multiples of k. The attempt leaves out l.
    Problem {
        name: "multiples",
        generate: |rng| {
            line([100])
                + &times(100, |_| {
                    let ends = sorted(random(rng, 2, 1..=BIG * BIG));
                    line([ends[0], ends[1], rng.range(2..=100)])
                })
        },
        solve: |input, wrong| {
            times(input.row::<1>(1..=BIG)[0], |_| {
                let [l, r, k] = input.row(1..=BIG * BIG);
                input.need(l <= r && k >= 2);
                line([r / k - (l - i64::from(!wrong)) / k])
            })
        },
        small: "1\n2 2 2\n",
    },
    // Two teams share the shirts 1 to 2n. In how many places is the first team's the higher one? The
    // attempt wants it higher by two.
    Problem {
        name: "two-rows",
        generate: |rng| {
            line([300]) + &String::from_iter(shuffled(rng, 1..=600).chunks(300).map(line))
        },
        solve: |input, wrong| {
            let [n] = input.row(1..=BIG);
            let (a, b) = (input.list(n, 1..=2 * n), input.list(n, 1..=2 * n));
            input.need(distinct(a.iter().chain(&b)));
            line([a.iter().zip(&b).filter(|&(&a, &b)| a > b + i64::from(wrong)).count()])
        },
        small: "1\n2\n1\n",
    },
];
