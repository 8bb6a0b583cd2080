//! How the champion's two tables of weights are made. Each test starts from today's table and
//! prints a better one, to paste into `src/bin/sixiang_champion.rs`:
//!
//!     cargo test --release --test sixiang_tuning -- --ignored --nocapture taste
//!     cargo test --release --test sixiang_tuning -- --ignored --nocapture outlook

#![allow(clippy::incompatible_msrv)]

#[allow(dead_code)] // Its `main` and its search.
#[path = "../src/bin/sixiang_champion.rs"]
mod champion;

use champion::{Board, Game, Input, Instinct, OUTLOOK, TASTE, Taste, Temper};
use upsolve::rng::Rng;

const TEMPERS: [Temper; 4] = [Temper::Careful, Temper::Careful, Temper::Reckless, Temper::Slow];

/// A [`Taste`], row after row.
type Weights = [i32; 20];

fn weights() -> Weights {
    let Taste { farming, farming_by_life, pursuit, attack, fear } = TASTE;
    [farming, farming_by_life, pursuit, attack, fear].concat().try_into().unwrap()
}

fn to_taste(weights: &Weights) -> Taste {
    let [farming, farming_by_life, pursuit, attack, fear] =
        weights.as_chunks().0.try_into().unwrap();
    Taste { farming, farming_by_life, pursuit, attack, fear }
}

/// Maps of scattered cells and of patches up to 4 by 4.
fn boards(rng: &mut Rng) -> Vec<Board> {
    let board = |index: usize| {
        let patch = [1, 1, 1, 2, 2, 4][index % 6];
        let letters: Vec<u8> = (0..256).map(|_| *rng.pick(b"YGBR")).collect();
        let row = |x: usize| (0..16).map(|y| letters[x / patch * 16 + y / patch]).collect();
        Board::new(&(0..16).map(row).collect::<Vec<_>>())
    };
    (0..240).map(board).collect()
}

fn opening(board: &Board) -> Game<'_> {
    let player = |cell| format!("1 {cell} 64 0 0 16 16 16 16 0 0 0 0 0 100000 0 0 0 0 0\n");
    let text = "1\n".to_owned() + &["5 5", "5 12", "12 12", "12 5"].map(player).concat();
    champion::read_turn(&mut Input { source: text.as_bytes(), line: 0 }, board, 0).unwrap()
}

/// Plays by instinct, with `tastes[0]` in seat 0, and returns the final scores. The others have
/// `tastes[1]`, and any temper. `watch` sees the game after each turn.
fn play<'a>(
    mut game: Game<'a>,
    tastes: [&Weights; 2],
    seed: u64,
    mut watch: impl FnMut(&Game<'a>),
) -> [i32; 4] {
    let mut rng = Rng::new(seed);
    let tastes = tastes.map(to_taste);
    let mix: Vec<_> = (0..2).map(|_| *rng.pick(&TEMPERS)).collect();
    let tempers =
        [0, 1, 2, 3].map(|seat| if seat == 0 { Temper::Careful } else { *rng.pick(&mix) });
    while let Some(seat) = game.next_mover(rng.next_u64() as u32) {
        if game.upkeep(seat) {
            let instinct = Instinct::new(&game, seat, &tastes[seat.min(1)], tempers[seat]);
            game.act(seat, instinct.choose(if seat == 0 { 0 } else { rng.next_u64() as u32 }));
        }
        watch(&game);
    }
    game.players.map(|player| player.score)
}

/// An evolution strategy. Each generation tries pairs of opposite changes, and moves toward the
/// better of each pair. `fitness` gets the weights to try, the current ones and a seed.
fn evolve<const N: usize>(
    start: [i32; N],
    generations: usize,
    spread: f64,
    fitness: impl Fn(&[i32; N], &[i32; N], u64) -> f64,
) -> [i32; N] {
    const PAIRS: usize = 32;
    let mut rng = Rng::new(1);
    let mut mean = start.map(f64::from);
    let rounded = |weights: [f64; N]| weights.map(|weight| weight.round() as i32);
    for generation in 0..generations {
        let mut try_pair = |_| {
            let change = mean.map(|weight| spread * (30.0 + weight.abs()) * rng.pick(&[-1.0, 1.0]));
            let seed = rng.next_u64();
            let moved = |sign: f64| rounded(std::array::from_fn(|i| mean[i] + sign * change[i]));
            let [more, less] = [1.0, -1.0].map(|sign| fitness(&moved(sign), &rounded(mean), seed));
            (change, more - less)
        };
        let pairs: Vec<_> = (0..PAIRS).map(&mut try_pair).collect();
        let scale = pairs.iter().map(|(_, gain)| gain.abs()).sum::<f64>().max(f64::MIN_POSITIVE);
        let pace = 1.5 * (1.0 - generation as f64 / generations as f64);
        for (change, gain) in pairs {
            (0..N).for_each(|i| mean[i] += pace * change[i] * gain / scale);
        }
    }
    rounded(mean)
}

#[test]
#[ignore = "tunes the champion, for minutes"]
fn taste() {
    let boards = boards(&mut Rng::new(2));
    let openings: Vec<_> = boards.iter().map(opening).collect();
    let lead = |tried: &Weights, rivals: &Weights, seed: u64| {
        let lead = |(game, seed): (&Game, u64)| {
            let [own, a, b, c] = play(*game, [tried, rivals], seed, |_| {});
            (f64::from(own - a.max(b).max(c)) / 60.0).tanh()
        };
        openings.iter().zip(seed / 2..).map(lead).sum::<f64>() / openings.len() as f64
    };
    let tuned = evolve(weights(), 80, 0.2, lead);
    let [before, after] = [weights(), tuned]
        .map(|taste| (0..100).map(|s| lead(&taste, &weights(), 1000 * s)).sum::<f64>());
    println!("TASTE = {tuned:?}; lead {before:.1} before, {after:.1} after");
    assert!(after > before - 2.0, "tuning made the instinct clearly worse");
}

#[test]
#[ignore = "tunes the champion, for minutes"]
fn outlook() {
    let mut rng = Rng::new(3);
    let boards = boards(&mut rng);
    let mut samples = Vec::new();
    for board in boards.iter().cycle().take(30_000) {
        // Odd tastes lead to all kinds of positions. The outcome comes from playing on afresh, or
        // the forecast would blame an element for the faults of those who like it.
        let tastes = [(); 2].map(|()| weights().map(|w| w * rng.range(0..=200) as i32 / 100));
        let mut seen = Vec::new();
        play(opening(board), tastes.each_ref(), rng.next_u64(), |game| seen.push(*game));
        seen.retain(|game| game.players.iter().filter(|player| player.alive).count() > 1);
        for _ in 0..4 {
            let game = *rng.pick(&seen);
            samples.push((game, play(game, [&weights(); 2], rng.next_u64(), |_| {})));
        }
    }
    rng.shuffle(&mut samples);
    let error = |outlook: &[i32; OUTLOOK.len()], samples: &[(Game, [i32; 4])]| {
        let squares = samples.iter().flat_map(|(game, end)| {
            let misses = champion::forecast(game, outlook).into_iter().zip(end);
            misses.map(|(guess, &score)| (f64::from(guess) - f64::from(score)).powi(2))
        });
        (squares.sum::<f64>() / (4 * samples.len()) as f64).sqrt()
    };
    let batches: Vec<_> = samples.chunks(1000).collect();
    let tuned = evolve(OUTLOOK, 3000, 0.02, |tried, _, seed| {
        -error(tried, batches[seed as usize % batches.len()])
    });
    let [before, after] = [OUTLOOK, tuned].map(|outlook| error(&outlook, &samples));
    println!("OUTLOOK = {tuned:?}; error {before:.2} before, {after:.2} after");
    assert!(after < before + 0.1, "tuning made the forecast clearly worse");
}
