//! One run of the program: the game in hand, and its saving, loading and starting again.

use crate::console::{Console, Parting, Request, Sequel};
use crate::instinct::Instinct;
use crate::options::{Options, Setup};
use crate::rules::{Game, Id, KINDS, Outcome, World};
use crate::save;
use std::path::{Path, PathBuf};
use upsolve::files::FileKind;
use upsolve::{rng, text};

const SAVE: FileKind = FileKind {
    name: "a saved game",
    holds: &|bytes| text::decode(bytes).is_ok_and(|text| save::is_save(&text)),
};

pub struct Sitting {
    console: Console,
    game: Game,
    /// The game when it was last started, saved or loaded. Any difference is unsaved progress.
    kept: Game,
    /// The file that was last saved or loaded.
    latest: Option<PathBuf>,
    /// From `--seed`, which holds for a game that is started again too.
    seed: Option<u64>,
}

impl Sitting {
    pub fn start(options: Options) -> Result<Sitting, String> {
        let mut console = Console::new();
        let (game, latest, seed) = match options {
            Options::Load(path) => (read(&path, &mut console)?, Some(path), None),
            Options::New(setup) => (create(&setup, &mut console), None, setup.seed),
        };
        Ok(Sitting { console, kept: game.clone(), game, latest, seed })
    }

    /// Plays until the player leaves. An error is input that cannot be read.
    pub fn play(mut self) -> Result<(), String> {
        loop {
            let goes_on = match self.game.play(&mut self.console, &mut Instinct) {
                Some(outcome) => {
                    self.console.conclude(outcome, self.game.round());
                    outcome == Outcome::Lost && self.revive()?
                }
                None => self.serve_request()?,
            };
            if !goes_on {
                return Ok(());
            }
        }
    }

    /// Does what the player paused the game for, and tells whether play goes on.
    fn serve_request(&mut self) -> Result<bool, String> {
        match self.console.take_request()? {
            Request::Save(path) => _ = self.save(path),
            Request::Load(path) => _ = self.load(path),
            Request::Quit if self.game == self.kept => return Ok(false),
            Request::Quit => loop {
                match self.console.ask_before_quitting()? {
                    Parting::Leave => return Ok(false),
                    Parting::Stay => break,
                    Parting::SaveFirst(path) if self.save(path.clone()) => return Ok(false),
                    Parting::SaveFirst(_) => {}
                }
            },
        }
        Ok(true)
    }

    /// Offers another game after a death, and tells whether there is one.
    fn revive(&mut self) -> Result<bool, String> {
        loop {
            let has_game = match self.console.ask_after_death(self.latest.as_deref())? {
                Sequel::Quit => return Ok(false),
                Sequel::Load(path) => self.load(path),
                Sequel::Again => {
                    self.start_again();
                    true
                }
            };
            if has_game {
                return Ok(true);
            }
        }
    }

    fn start_again(&mut self) {
        let (me, size) = (&self.game.world()[Id::PLAYER], self.game.world().castle.size());
        let setup = Setup { size, seed: self.seed, kind: me.kind, name: me.name.to_string() };
        self.game = create(&setup, &mut self.console);
        self.kept = self.game.clone();
    }

    /// Tells the player, and the caller, whether it worked.
    fn save(&mut self, path: PathBuf) -> bool {
        if let Err(why) = SAVE.write(&path, save::write(&self.game).as_bytes()) {
            self.console.complain(&format!("Not saved: {why}"));
            return false;
        }
        self.console.saved(&path);
        self.keep(path);
        true
    }

    /// Tells the player, and the caller, whether it worked.
    fn load(&mut self, path: PathBuf) -> bool {
        match read(&path, &mut self.console) {
            Ok(game) => self.game = game,
            Err(why) => {
                self.console.complain(&format!("Not loaded: {why}"));
                return false;
            }
        }
        self.keep(path);
        true
    }

    fn keep(&mut self, path: PathBuf) {
        self.kept = self.game.clone();
        self.latest = Some(path);
    }
}

fn create(setup: &Setup, console: &mut Console) -> Game {
    let seed = setup.seed.unwrap_or_else(rng::fresh_seed);
    let game = Game::new(World::generate(setup.size, seed, KINDS, &setup.name, setup.kind));
    console.welcome(game.view(), seed);
    game
}

fn read(path: &Path, console: &mut Console) -> Result<Game, String> {
    let text = text::read_file(path, save::MOST_BYTES)?;
    let game = save::read(&text, KINDS).map_err(|error| format!("{}: {error}", path.display()))?;
    console.loaded(path);
    Ok(game)
}
