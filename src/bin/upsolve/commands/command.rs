//! What a command declares, and the help and the parsing that follow from it.

use upsolve::args::Args;
use upsolve::text::quote;

/// Exit statuses.
pub const PASSED: u8 = 0;
pub const FAILED: u8 = 1;
pub const MISUSE: u8 = 2;
pub const INTERRUPTED: u8 = 130;

pub struct Command {
    pub name: &'static str,
    pub arguments: &'static str,
    /// Its first line is for the list of commands. Examples may follow.
    pub summary: &'static str,
    pub details: &'static str,
    /// Each is its name, the name of its value if it takes one, and what it does.
    pub options: &'static [Opt],
    /// The most arguments that are not options.
    pub words: usize,
    /// Returns the exit status.
    pub run: fn(&Args) -> Result<u8, String>,
    /// The exit status after an error.
    pub error: u8,
}

pub type Opt = (&'static str, &'static str, &'static str);

/// Starts a group among the options.
pub const fn heading(text: &'static str) -> Opt {
    ("", "", text)
}

pub const ABOUT_PROGRAM: &str = "\
PROGRAM is one source file (.rs, .c, .cpp, .py or .java), or -- and then a command.
With a PROBLEM and no PROGRAM, our own solution runs.";

impl Command {
    pub fn usage(&self) -> String {
        let options = if self.options.is_empty() { "" } else { " [OPTION...]" };
        format!("Usage: upsolve {}{options} {}", self.name, self.arguments).trim_end().to_owned()
    }

    fn takes_program(&self) -> bool {
        self.arguments.contains("PROGRAM")
    }

    pub fn help(&self) -> String {
        let options = self.options.iter();
        let options = options.map(|(name, value, about)| match *name {
            "" => format!("\n{about}:\n"),
            _ => format!("  {:28}{about}\n", format!("{name} {value}")),
        });
        let options = String::from_iter(options);
        let program = if self.takes_program() { ABOUT_PROGRAM } else { "" };
        let parts =
            [self.summary, &self.usage(), self.details, program, options.trim_start_matches('\n')];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
    }

    pub fn parse(&self, raw: &[String]) -> Result<Args, String> {
        let mut args = parse_options(raw, self.options)?;
        if !self.takes_program() {
            args.words.extend(args.after_dashes.take().unwrap_or_default());
        }
        match args.words.get(self.words) {
            Some(extra) => {
                let hint = if self.takes_program() { ". Put a command after --." } else { "" };
                Err(format!("unexpected argument {}{hint}\n{}", quote(extra), self.usage()))
            }
            None => Ok(args),
        }
    }
}

pub fn parse_options(raw: &[String], options: &[Opt]) -> Result<Args, String> {
    let mut names: [Vec<&str>; 2] = Default::default();
    for (name, value, _) in options.iter().filter(|option| !option.0.is_empty()) {
        let same_kind = &mut names[usize::from(value.is_empty())];
        if !same_kind.contains(name) {
            same_kind.push(name);
        }
    }
    let [valued, flags] = names;
    Args::parse(raw, &valued, &flags)
}
