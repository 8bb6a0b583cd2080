//! A tournament's table, and the commands that replay its games.

use super::plan::Tournament;
use super::schedule::Format;
use super::scorer::Scorer;
use super::summary::{LINE_BREAK, Outing};
use super::tally::{Results, Tally, interval};
use crate::bots::Bot;
use crate::options;
use upsolve::say;
use upsolve::shell;
use upsolve::text::counted;

const FIGURES: &str = "  mean rank  mean score  forfeits  slowest ms";

pub fn print(tournament: &Tournament, scorer: &Scorer) {
    print_tally(tournament, scorer.tally());
    if let Scorer::Duel(duel) = scorer {
        say!("\n{}", duel.verdict());
    }
}

fn print_tally(tournament: &Tournament, tally: &Tally) {
    say!("{}, seed {}", counted(tally.games, "game"), tournament.seed);
    if tally.games == 0 {
        return;
    }
    match tournament.format {
        Format::Rotations => print_table(tournament, tally),
        Format::Duel => print_duel_table(tournament, tally),
    }
    for (number, (results, bot)) in (1..).zip(tally.bots.iter().zip(tournament.bots)) {
        let Results { worst, first_crash, .. } = results;
        if let Some(worst) = worst.as_ref().filter(|_| number == 1 || !bot.is_built_in()) {
            print_outing(tournament, &format!("Bot {number}'s worst game"), worst);
        }
        if let Some(crash) = first_crash.as_ref().filter(|_| first_crash != worst) {
            print_outing(tournament, &format!("Bot {number}'s first crash"), crash);
        }
    }
    say!("\nTo replay any game N, from 1 to {}:\n  {}", tally.games, replay(tournament, "N"));
    if !tournament.bots.iter().all(Bot::is_built_in) {
        say!("A bot that draws random numbers or watches the clock may play a replay otherwise.");
    }
}

fn print_table(tournament: &Tournament, tally: &Tally) {
    say!("\n  #  games   first    95% interval{FIGURES}  bot");
    for (number, (results, bot)) in (1..).zip(tally.bots.iter().zip(tournament.bots)) {
        let (low, high) = interval(results.firsts, results.games);
        let row = if results.games == 0 {
            format!("{:>6}{:>16}{:>11}{:>12}{:>10}{:>12}", "-", "-", "-", "-", "-", "-")
        } else {
            let first = 100.0 * (f64::from(results.firsts) / f64::from(results.games));
            let interval = format!("{:.1}% - {:.1}%", 100.0 * low, 100.0 * high);
            format!("{first:5.1}%{interval:>16}{}", figures(results))
        };
        say!("{number:3}  {:5}  {row}  {}", results.games, bot.name());
    }
    // A few repeats change nothing that the table shows.
    if tally.repeated_games() * 20 > tally.games {
        let repeated = counted(tally.repeated_games(), "game");
        say!("\n{repeated} repeated an earlier one, so the intervals are too narrow.");
        say!("Use --random-map for more variety.");
    }
}

/// It has no intervals, since Wilson's do not allow for stopping early.
fn print_duel_table(tournament: &Tournament, tally: &Tally) {
    say!("\n  #   first{FIGURES}  bot");
    for (number, (results, bot)) in (1..).zip(tally.bots.iter().zip(tournament.bots)) {
        let first = 100.0 * f64::from(results.firsts) / tally.games as f64;
        say!("{number:3}  {first:5.1}%{}  {}", figures(results), bot.name());
    }
    if !tournament.args.flag("--random-map") {
        say!("\nThe verdict is for this one map. Use --random-map for more variety.");
    }
}

fn figures(results: &Results) -> String {
    format!(
        "{:11.2}{:12.1}{:10}{:12.1}",
        f64::from(results.rank_sum) / f64::from(results.games),
        results.score_sum as f64 / f64::from(results.games),
        results.forfeits,
        1000.0 * results.slowest_answer.as_secs_f64(),
    )
}

fn print_outing(tournament: &Tournament, title: &str, Outing { game, seat, finish, .. }: &Outing) {
    let game = (game + 1).to_string();
    say!("\n{title}: in game {game}, seat {} {finish}\n  {}", seat + 1, replay(tournament, &game));
    if let Some(lines) = finish.last_words.as_ref().filter(|lines| !lines.is_empty()) {
        say!("Its standard error ended with:\n  | {}", lines.replace(LINE_BREAK, "\n  | "));
    }
}

/// Its page is named for the game, so that it does not replace the one that was played.
fn replay(tournament: &Tournament, game: &str) -> String {
    let Tournament { args, format, seed, .. } = tournament;
    let judge = shell::program(&std::env::args().next().unwrap_or("sixiang_judge".to_owned()));
    let rest = options::for_a_replay(args).into_iter().chain(args.words.iter().map(String::as_str));
    let (command, rest) = (format.command(), Vec::from_iter(rest.map(shell::quoted)).join(" "));
    format!("{judge} {command} --game {game} --seed {seed} --html replay-{game}.html {rest}")
}
