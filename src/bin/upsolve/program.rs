//! The program under test: our own solution, a command, or a source file that we compile.

use crate::languages::compiler_for;
use crate::problem::Problem;
use crate::temporary::Folder;
use std::fs;
use std::path::Path;
use upsolve::process::Limits;
use upsolve::term::Progress;
use upsolve::text::quote;

pub struct Program {
    pub command: Vec<String>,
    /// Holds what the compiler made.
    _build: Option<Folder>,
}

impl Program {
    pub fn from_command(command: Vec<String>) -> Program {
        Program { command, _build: None }
    }

    /// The submission that is compiled into this binary.
    pub fn own(problem: &Problem) -> Result<Program, String> {
        let own =
            std::env::current_exe().map_err(|error| format!("cannot find upsolve: {error}"))?;
        Ok(Program::from_command(
            [&own.to_string_lossy(), "solve", problem.name].map(String::from).into(),
        ))
    }

    pub fn from_source(source: &str, limits: Limits) -> Result<Program, String> {
        let Some(compile) = compiler_for(source) else {
            return Err(format!(
                "expected a .rs, .c, .cpp, .py or .java file, found {}. Put a command after --.",
                quote(source)
            ));
        };
        match fs::metadata(source) {
            Err(error) => return Err(format!("cannot open {source}: {error}")),
            Ok(found) if !found.is_file() => return Err(format!("{source} is not a file")),
            Ok(_) => {}
        }
        let folder = Folder::new().map_err(|error| format!("no temporary folder: {error}"))?;
        let mut progress = Progress::default();
        progress.show("Compiling...");
        let command = compile(source, &folder.path.to_string_lossy(), limits)?;
        Ok(Program { command, _build: Some(folder) })
    }

    /// The name of what runs, such as `java` or `python3`.
    pub fn runner(&self) -> String {
        Path::new(&self.command[0]).file_stem().unwrap_or_default().to_string_lossy().into()
    }
}
