//! A tournament's table, and the commands that replay its games.

use super::Tournament;
use super::tally::{Results, Tally, interval};
use crate::bots::command_line::quoted;
use crate::options;
use upsolve::say;
use upsolve::text::counted;

pub fn print(tournament: &Tournament, tally: &Tally) {
    say!("{}, seed {}\n", counted(tally.games, "game"), tournament.seed);
    say!("  #  games   first    95% interval  mean rank  mean score  forfeits  slowest ms  bot");
    for (index, (results, bot)) in tally.bots.iter().zip(&tournament.bots).enumerate() {
        say!("{:3}  {:5}  {}  {}", index + 1, results.games, figures(results), bot.name());
    }
    // A few repeats change nothing that the table shows.
    if tally.repeated_games() * 20 > tally.games {
        let repeated = counted(tally.repeated_games(), "game");
        say!("\n{repeated} repeated an earlier one, so the intervals are too narrow.");
        say!("Use --random-map for more variety.");
    }

    for (number, results) in (1..).zip(&tally.bots) {
        if let Some((game, forfeit)) = &results.first_forfeit {
            say!("\nIn game {}, bot {number} {forfeit}", game + 1);
            say!("  {}", play_command(tournament, *game));
        }
    }
    if let Results { first_loss: Some(game), first_forfeit: None, .. } = tally.bots[0] {
        say!("\nBot 1 first lost in game {}:\n  {}", game + 1, play_command(tournament, game));
    }
    let bots = tournament.args.words.iter().map(String::as_str);
    let any_game = command(tournament, "tournament --game N", tournament.seed, bots);
    say!("\nTo replay any game N, from 1 to {}:\n  {any_game}", tally.games);
}

fn figures(results: &Results) -> String {
    if results.games == 0 {
        return format!("{:>6}{:>16}{:>11}{:>12}{:>10}{:>12}", "-", "-", "-", "-", "-", "-");
    }
    let mean = |sum: u32| f64::from(sum) / f64::from(results.games);
    let (low, high) = interval(results.firsts, results.games);
    format!(
        "{:5.1}%{:>16}{:11.2}{:12.1}{:10}{:12.1}",
        100.0 * mean(results.firsts),
        format!("{:.1}% - {:.1}%", 100.0 * low, 100.0 * high),
        mean(results.rank_sum),
        mean(results.score_sum),
        results.forfeits,
        1000.0 * results.slowest_answer.as_secs_f64(),
    )
}

fn play_command(tournament: &Tournament, game: usize) -> String {
    let bots = tournament.seated(game).map(|bot| bot.argument.as_str());
    command(tournament, "play", tournament.schedule.seed(game), bots.into_iter())
}

fn command<'a>(
    tournament: &'a Tournament,
    start: &str,
    seed: u64,
    bots: impl Iterator<Item = &'a str>,
) -> String {
    let judge = std::env::args().next().unwrap_or("sixiang_judge".to_owned());
    let rest = options::repeat_conditions(&tournament.args).into_iter().chain(bots);
    let rest: Vec<_> = rest.map(quoted).collect();
    format!("{} {start} --seed {seed} --html game.html {}", quoted(&judge), rest.join(" "))
}
