//! The programs with which the user makes tests: GEN, REF and VALIDATOR.

use super::generator::{Generated, Generator};
use crate::judge::{Attempt, Helper};
use crate::task::{Helpers, Options};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;
use upsolve::process::End;
use upsolve::process::launch::Run;
use upsolve::warn;

pub struct Setup {
    generator: Generator,
    /// A checker or an interactor may need none.
    pub reference: Option<Helper>,
    pub validator: Option<Helper>,
    /// GEN's first seed. The others follow it.
    seed: u64,
    /// Whether VALIDATOR has refused a space at the end of a line.
    tidies: AtomicBool,
}

/// `input` with no white space at the ends of its lines, and with a last newline.
fn without_end_spaces(input: &[u8]) -> Vec<u8> {
    let lines = input.split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(|line| [line.trim_ascii_end(), b"\n"].concat()).collect()
}

impl Setup {
    pub fn new(helpers: Helpers, options: &Options) -> Result<Setup, String> {
        let Helpers { generator, reference, validator } = helpers;
        let generator = Generator::new(generator, &options.generator_arguments);
        generator.try_out(options.seed)?;
        Ok(Setup { generator, reference, validator, seed: options.seed, tidies: false.into() })
    }

    pub fn seed_of(&self, turn: u64) -> u64 {
        self.seed.wrapping_add(turn)
    }

    pub fn input(&self, seed: u64) -> Result<Generated, String> {
        let tidies = self.tidies.load(Relaxed);
        Ok(self
            .generator
            .input(seed)?
            .map(|input| if tidies { without_end_spaces(&input) } else { input }))
    }

    /// REF's attempt at `input`, if there is a REF.
    pub fn answer(&self, input: &[u8], time: Option<Duration>) -> Result<Option<Attempt>, String> {
        self.reference.as_ref().map(|it| it.answer(input, time)).transpose()
    }

    /// [`validate`](Self::validate), but it tidies an input that is refused only for its spaces.
    pub fn make_valid(&self, input: &mut Vec<u8>) -> Result<(), String> {
        let Err(refusal) = self.validate(input) else { return Ok(()) };
        let tidy = without_end_spaces(input);
        if tidy == *input || self.validate(&tidy).is_err() {
            return Err(refusal);
        }
        if !self.tidies.swap(true, Relaxed) {
            warn!(
                "VALIDATOR is strict about the ends of lines, so every input is tidied: no spaces there."
            );
        }
        *input = tidy;
        Ok(())
    }

    /// Status 0 is testlib's word for valid, and 42 is Kattis's.
    pub fn validate(&self, input: &[u8]) -> Result<(), String> {
        let Some(validator) = &self.validator else { return Ok(()) };
        match validator.run_in(&validator.folder()?, input)? {
            Run { end: End::Exited(0 | 42), .. } => Ok(()),
            run @ Run { end: End::Exited(_), .. } => Err(validator.blame("refused it", &run)),
            run => Err(validator.blame("failed", &run)),
        }
    }

    /// What `make` gives for each seed but the first `skipped`, in their order. Other threads work
    /// a little ahead, and stop at an error, when nobody listens any more, or when it `is_over`.
    pub fn ahead<T: Send + 'static, F: Fn() -> bool>(
        self: &Arc<Setup>,
        skipped: u64,
        make: fn(&Setup, u64) -> Result<T, String>,
        is_over: F,
    ) -> impl Iterator<Item = Result<T, String>> + use<T, F> {
        let threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(4));
        let start = |first: u64| {
            let (setup, (sender, receiver)) = (self.clone(), mpsc::sync_channel(0));
            thread::spawn(move || {
                for turn in (skipped + first..).step_by(threads) {
                    let made = make(&setup, setup.seed_of(turn));
                    let is_last = made.is_err();
                    if sender.send(made).is_err() || is_last {
                        break;
                    }
                }
            });
            receiver
        };
        let receivers: Vec<_> = (0..threads as u64).map(start).collect();
        (0..threads).cycle().map_while(move |thread| {
            // GEN may hang on one seed.
            while !is_over() {
                match receivers[thread].recv_timeout(Duration::from_millis(50)) {
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    made => return made.ok(),
                }
            }
            None
        })
    }
}
