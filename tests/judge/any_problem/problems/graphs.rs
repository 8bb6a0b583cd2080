//! Graphs and trees.

use super::*;
use std::collections::BTreeSet;

pub const ALL: &[Problem] = &[
    // The lightest spanning tree of a connected simple graph. The attempt ignores cycles.
    Problem {
        name: "spanning",
        generate: |rng| {
            let edges = connected(rng, 20, 40);
            line([20, 40])
                + &times(40, |at| {
                    line([edges[at as usize][0], edges[at as usize][1], rng.range(1..=BIG)])
                })
        },
        solve: |input, wrong| {
            let [n, m] = input.row(1..=BIG);
            let mut edges: Vec<[i64; 3]> = (0..m).map(|_| input.row(1..=BIG)).collect();
            edges.sort_by_key(|edge| edge[2]);
            let ends = Vec::from_iter(edges.iter().map(|edge| [edge[0], edge[1]]));
            input.need(is_simple(n, &ends) && parts(n, &ends) == 1);
            let joins = |at: usize| parts(n, &ends[..=at]) < parts(n, &ends[..at]);
            let taken = (0..edges.len()).filter(|&at| wrong || joins(at)).take(n as usize - 1);
            line([taken.map(|at| edges[at][2]).sum::<i64>()])
        },
        small: "4 4\n1 2 1\n1 3 1\n2 3 1\n1 4 2\n",
    },
    // The components of a simple graph. The attempt assumes that it has no cycle.
    Problem {
        name: "components",
        generate: |rng| {
            let (n, m) = (rng.range(10..=30), rng.range(0..=25));
            let edges = connected(rng, n, 40);
            line([n, m]) + &times(m, |at| line(sorted(edges[at as usize].to_vec())))
        },
        solve: |input, wrong| {
            let [n, m] = input.row(0..=BIG);
            let edges: Vec<[i64; 2]> = (0..m).map(|_| input.row(1..=n)).collect();
            input.need(is_simple(n, &edges) && edges.iter().all(|[a, b]| a < b));
            line([if wrong { n - m } else { parts(n, &edges) }])
        },
        small: "3 3\n1 2\n1 3\n2 3\n",
    },
    // The longest path without a directed cycle. The attempt relaxes each edge once.
    Problem {
        name: "acyclic",
        generate: |rng| {
            let (n, names) = (15, shuffled(rng, 1..=15));
            let edges = connected(rng, n, 30);
            let named = |edge: &[i64; 2]| {
                line(sorted(edge.to_vec()).iter().map(|&end| names[end as usize - 1]))
            };
            line([n, 30]) + &String::from_iter(edges.iter().map(named))
        },
        solve: |input, wrong| {
            let [n, m] = input.row(1..=BIG);
            let edges: Vec<[i64; 2]> = (0..m).map(|_| input.row(1..=n)).collect();
            let mut longest = vec![0; n as usize + 1];
            for &[a, b] in edges.iter().cycle().take((if wrong { m } else { m * n }) as usize) {
                longest[b as usize] = longest[b as usize].max(longest[a as usize] + 1);
            }
            input.need(is_simple(n, &edges) && longest.iter().all(|&length| length < n));
            line(longest.iter().max())
        },
        small: "3 2\n2 3\n1 2\n",
    },
    // The heaviest path from the root, by parents. The attempt stops after two steps.
    Problem {
        name: "parents",
        generate: |rng| {
            let n = rng.range(2..=60);
            line([n])
                + &line((1..n).map(|child| rng.range(1..=child)))
                + &line(random(rng, n, 1..=1000))
        },
        solve: |input, wrong| {
            let [n] = input.row(2..=BIG);
            let (parents, weights) = (input.list(n - 1, 1..=n), input.list(n, 1..=1000));
            input.need(parents.iter().zip(2..).all(|(&parent, child)| parent < child));
            let up = |at: i64| {
                std::iter::successors(Some(at), |&at| (at > 1).then(|| parents[at as usize - 2]))
            };
            let path = |at| up(at).take(if wrong { 3 } else { n as usize });
            line((1..=n).map(|at| path(at).map(|at| weights[at as usize - 1]).sum::<i64>()).max())
        },
        small: "4\n1 2 3\n1 1 1 1\n",
    },
    // Distances in trees, counted from 0. The attempt goes by way of the root.
    Problem {
        name: "tree-queries",
        generate: |rng| {
            line([3])
                + &times(3, |_| {
                    let (n, q) = (rng.range(2..=20), rng.range(1..=20));
                    let edges = connected(rng, n, n - 1);
                    line([n, q])
                        + &String::from_iter(edges.iter().map(|[a, b]| line([a - 1, b - 1])))
                        + &times(q, |_| line(shuffled(rng, 0..=n - 1).iter().take(2)))
                })
        },
        solve: |input, wrong| {
            times(input.row::<1>(1..=BIG)[0], |_| {
                let [n, q] = input.row(1..=BIG);
                let edges: Vec<[i64; 2]> =
                    (1..n).map(|_| input.row(0..=n - 1).map(|end| end + 1)).collect();
                input.need(parts(n, &edges) == 1);
                let steps = |from: i64, to: i64| {
                    let mut near = BTreeSet::from([from]);
                    (0..n)
                        .find(|_| {
                            let touching = edges
                                .iter()
                                .filter(|edge| edge.iter().any(|end| near.contains(end)));
                            let (found, more) =
                                (near.contains(&to), Vec::from_iter(touching.flatten().copied()));
                            near.extend(more);
                            found
                        })
                        .unwrap_or(n)
                };
                times(q, |_| {
                    let [a, b] = input.row(0..=n - 1).map(|end| end + 1);
                    input.need(a != b);
                    line([if wrong { steps(a, 1) + steps(1, b) } else { steps(a, b) }])
                })
            })
        },
        small: "1\n3 1\n0 1\n1 2\n1 2\n",
    },
    // Lines `k a1 .. ak` of different guests. The attempt takes all to meet at two parties.
    Problem {
        name: "parties",
        generate: |rng| {
            let (n, m) = (rng.range(5..=12), rng.range(5..=12));
            line([n, m])
                + &times(m, |_| {
                    let k = rng.range(2..=n);
                    format!("{k} ") + &line(sorted(shuffled(rng, 1..=n)[..k as usize].to_vec()))
                })
        },
        solve: |input, wrong| {
            let [n, m] = input.row(1..=BIG);
            let mut met = Vec::new();
            for _ in 0..m {
                let party = numbers(&input.line());
                let guests = &party[1..];
                input.need(guests.len() as i64 == party[0] && party[0] >= 2 && distinct(guests));
                input
                    .need(guests.is_sorted() && guests.iter().all(|guest| (1..=n).contains(guest)));
                met.extend(guests.iter().flat_map(|&a| guests.iter().map(move |&b| (a, b))));
            }
            line([if wrong { met.len() } else { BTreeSet::from_iter(met).len() }])
        },
        small: "2 2\n2 1 2\n2 1 2\n",
    },
    // The roads to cut between k marked towns of a tree. The attempt cuts only roads that join two.
    Problem {
        name: "marked-towns",
        generate: |rng| {
            let (n, k) = (40, rng.range(2..=10));
            let roads = String::from_iter(connected(rng, n, n - 1).iter().map(line));
            line([n, k]) + &line(shuffled(rng, 1..=n).iter().take(k as usize)) + &roads
        },
        solve: |input, wrong| {
            let [n, k] = input.row(2..=BIG);
            let marked = input.list(k, 1..=n);
            let roads: Vec<[i64; 2]> = (1..n).map(|_| input.row(1..=n)).collect();
            input.need(distinct(&marked) && parts(n, &roads) == 1);
            let direct = roads.iter().filter(|road| road.iter().all(|end| marked.contains(end)));
            line([if wrong { direct.count() as i64 } else { k - 1 }])
        },
        small: "3 2\n1 3\n1 2\n2 3\n",
    },
];

/// A random tree on 1 to n, with more edges up to m, in any order and direction.
fn connected(rng: &mut Rng, n: i64, m: i64) -> Vec<[i64; 2]> {
    let names = shuffled(rng, 1..=n);
    let mut edges = Vec::from_iter((1..names.len()).map(|at| [names[rng.below(at)], names[at]]));
    while (edges.len() as i64) < m {
        edges.push([rng.range(1..=n), rng.range(1..=n)]);
        if !is_simple(n, &edges) {
            edges.pop();
        }
    }
    edges.iter_mut().for_each(|edge| rng.shuffle(edge));
    rng.shuffle(&mut edges);
    edges
}

fn is_simple(n: i64, edges: &[[i64; 2]]) -> bool {
    edges.iter().all(|&[a, b]| a != b && a.min(b) >= 1 && a.max(b) <= n)
        && distinct(edges.iter().map(|&[a, b]| (a.min(b), a.max(b))))
}

fn parts(n: i64, edges: &[[i64; 2]]) -> i64 {
    let mut colours = Vec::from_iter(1..=n);
    for edge in edges {
        let [a, b] = edge.map(|end| colours[(end - 1).clamp(0, n - 1) as usize]);
        colours.iter_mut().filter(|colour| **colour == a).for_each(|colour| *colour = b);
    }
    BTreeSet::from_iter(colours).len() as i64
}
