//! A folder of its own for each run, so that no program can harm the user's files.
//!
//! It has copies of what the program may need. A folder serves one run after another, and between
//! two runs all that the first has written is undone.

mod originals;

pub use originals::Originals;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, SystemTime};
use upsolve::process::launch::{Launch, Run};
use upsolve::process::plain_path;
use upsolve::temporary::Folder;
use upsolve::text::quote;

/// Every copy gets this date, so one with another has been written to.
fn date_of_a_copy() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

/// The folders of one program, which may run several times at once.
pub struct RunFolders {
    originals: Originals,
    temporary: Folder,
    idle: Mutex<Vec<PathBuf>>,
    made: AtomicUsize,
}

impl RunFolders {
    pub fn new(originals: Originals) -> Result<RunFolders, String> {
        let (idle, made) = Default::default();
        Ok(RunFolders { originals, temporary: Folder::new()?, idle, made })
    }

    /// A folder for one run of `launch`.
    pub fn lend(&self, mut launch: Launch) -> Result<RunFolder<'_>, String> {
        let own = match self.idle.lock().ok().and_then(|mut idle| idle.pop()) {
            Some(own) => own,
            None => {
                let temporary = plain_path(&self.temporary.path.to_string_lossy());
                let own = Path::new(&temporary).join(self.made.fetch_add(1, Relaxed).to_string());
                self.fill(&own).map_err(|error| format!("no folder to run in: {error}"))?;
                own
            }
        };
        let current = own.join(self.originals.place_of(&self.originals.current));
        for (index, original) in &self.originals.words {
            let copy = own.join(self.originals.place_of(original));
            launch.command[*index] = copy.to_string_lossy().into();
        }
        launch.environment.push(("PWD".into(), current.to_string_lossy().into()));
        launch.folder = Some(current.clone());
        Ok(RunFolder { lender: self, own, current, launch })
    }

    /// Makes the copies that `own` lacks.
    fn fill(&self, own: &Path) -> io::Result<()> {
        self.originals.folders.iter().try_for_each(|it| fs::create_dir_all(own.join(it)))?;
        for (place, original) in self.originals.files.iter().filter(|it| !own.join(it.0).exists()) {
            let copy = own.join(place);
            if let Err(error) = fs::copy(original, &copy) {
                // The program could not have read that one either.
                match error.kind() {
                    ErrorKind::NotFound | ErrorKind::PermissionDenied => continue,
                    _ => return Err(error),
                }
            }
            let opened = File::options().write(true).open(&copy).or_else(|_| File::open(&copy));
            let _ = opened.and_then(|file| file.set_modified(date_of_a_copy()));
        }
        Ok(())
    }

    /// Adds what is new or changed under `own.join(place)` to `changes`. It counts the rest.
    fn look(&self, own: &Path, place: &Path, changes: &mut Vec<PathBuf>) -> io::Result<usize> {
        let mut unchanged = 1;
        for entry in own.join(place).read_dir()? {
            let entry = entry?;
            let (place, about) = (place.join(entry.file_name()), entry.metadata()?);
            if about.is_dir() && self.originals.folders.contains(&place) {
                unchanged += self.look(own, &place, changes)?;
            } else if about.modified()? == date_of_a_copy()
                && self.originals.files.contains_key(&place)
            {
                unchanged += 1;
            } else {
                changes.push(entry.path());
            }
        }
        Ok(unchanged)
    }

    fn undo_a_run(&self, own: &Path) -> io::Result<()> {
        let mut changes = Vec::new();
        let unchanged = self.look(own, Path::new(""), &mut changes)?;
        for path in changes {
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        let all = self.originals.files.len() + self.originals.folders.len();
        if unchanged < all { self.fill(own) } else { Ok(()) }
    }
}

pub struct RunFolder<'a> {
    lender: &'a RunFolders,
    /// It holds the copies in one folder. Files for this run may go beside that.
    pub own: PathBuf,
    /// The copy of the user's current folder, where the program starts.
    pub current: PathBuf,
    pub launch: Launch,
}

impl RunFolder<'_> {
    /// An error is our own failure.
    pub fn run(&self, input: &[u8], output_cap: usize) -> Result<Run, String> {
        let cannot_run = |error| format!("cannot run {}: {error}", quote(&self.launch.command[0]));
        self.launch.run(input, output_cap).map(|run| self.with_real_paths(run)).map_err(cannot_run)
    }

    /// So that a traceback names the user's file, and not its copy.
    pub fn with_real_paths(&self, mut run: Run) -> Run {
        let top = &self.lender.originals.top;
        let copy = self.own.join(self.lender.originals.place_of(top)).join("");
        if let Ok(said) = str::from_utf8(&run.stderr) {
            let (copy, top) = (copy.to_string_lossy(), top.join(""));
            run.stderr = said.replace(&*copy, &top.to_string_lossy()).into();
        }
        run
    }

    /// The files that the run has written, from its current folder, in alphabetical order.
    pub fn written(&self) -> Vec<String> {
        let mut changes = Vec::new();
        let _ = self.lender.look(&self.own, Path::new(""), &mut changes);
        changes.sort();
        let files = changes.iter().filter(|path| path.is_file());
        let names = files.filter_map(|path| path.strip_prefix(&self.current).ok());
        names.map(|name| name.to_string_lossy().into()).collect()
    }
}

impl Drop for RunFolder<'_> {
    /// A folder that cannot be put back as it was serves no other run.
    fn drop(&mut self) {
        if self.lender.undo_a_run(&self.own).is_ok()
            && let Ok(mut idle) = self.lender.idle.lock()
        {
            idle.push(self.own.clone());
        }
    }
}
