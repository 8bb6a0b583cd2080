//! Folders of our own in the system's temporary folder.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fs, io};

const JANITOR: &str = "--internal-janitor";

/// A new folder that stays, with `name` in its own.
pub fn new_folder(name: &str) -> io::Result<PathBuf> {
    loop {
        let name = format!("upsolve-{name}-{:06}", crate::rng::fresh_seed());
        let path = std::path::absolute(std::env::temp_dir().join(name))?;
        match fs::create_dir(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|()| path),
        }
    }
}

/// A folder that goes away when we do, even by Ctrl-C: a second process waits for our end of a
/// pipe to close, and then removes it.
pub struct Folder {
    pub path: PathBuf,
    janitor: Child,
}

impl Folder {
    pub fn new() -> Result<Folder, String> {
        Folder::create().map_err(|error| format!("no temporary folder: {error}"))
    }

    fn create() -> io::Result<Folder> {
        let path = new_folder("build")?;
        let mut janitor = Command::new(std::env::current_exe()?);
        janitor.arg(JANITOR).arg(&path);
        janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        crate::process::keep_from_interrupt(&mut janitor);
        Ok(Folder { path, janitor: janitor.spawn()? })
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.janitor.wait(); // This closes the pipe first.
    }
}

/// Does the janitor's work and exits, if this process was started as one.
pub fn init() {
    let args: Vec<_> = std::env::args_os().collect();
    if let [_, first, folder] = &args[..]
        && first == JANITOR
        && Path::new(folder)
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"upsolve-build-"))
    {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        // A compiler that is only now being killed may still add a file.
        for _ in 0..50 {
            if fs::remove_dir_all(folder).is_ok() || !Path::new(folder).exists() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        std::process::exit(0);
    }
}
