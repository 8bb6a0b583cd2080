//! Writing a file without ever destroying the earlier one, or one of another kind.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The most of an earlier file that is read to tell its kind.
const READ_CAP: u64 = 64 << 20;

/// A kind of file that we write. An existing regular file is replaced only if it is empty or of
/// the same kind, so a slip in a command costs nobody their notes or their source.
#[derive(Clone, Copy)]
pub struct FileKind<'a> {
    /// With its article, such as `a saved game`.
    pub name: &'a str,
    /// Whether a file that starts with these bytes is of this kind.
    pub holds: &'a dyn Fn(&[u8]) -> bool,
}

impl FileKind<'_> {
    /// Says why `path` may not or cannot be written. Call it before long work.
    pub fn check(&self, path: &Path) -> Result<(), String> {
        self.may_replace(path).map_err(|error| cannot_write(path, error))
    }

    /// [`check`](Self::check), and then [`write_atomic`].
    pub fn write(&self, path: &Path, contents: &[u8]) -> Result<(), String> {
        self.check(path).and_then(|()| write_atomic(path, contents))
    }

    fn may_replace(&self, path: &Path) -> io::Result<()> {
        match fs::metadata(path) {
            _ if is_a_device(path) => return Ok(()),
            Ok(earlier) if earlier.is_dir() => return Err(io::Error::other("it is a folder")),
            Ok(earlier) => {
                let mut start = Vec::new();
                File::open(path)?.take(READ_CAP).read_to_end(&mut start)?;
                if !start.is_empty() && !(self.holds)(&start) {
                    let why = format!("it exists and is not {}. Choose another name.", self.name);
                    return Err(io::Error::other(why));
                }
                refuse_read_only(&earlier)?;
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        let draft = draft_beside(&real_path(path));
        File::create_new(&draft).map(drop).and_then(|()| fs::remove_file(draft))
    }
}

/// Replaces the file at `path` in one step. On failure the earlier file is untouched.
///
/// A symbolic link is followed, and the earlier file's permissions are kept.
pub fn write_atomic(path: &Path, contents: &[u8]) -> Result<(), String> {
    replace(path, contents).map_err(|error| cannot_write(path, error))
}

/// One name for a file, even for one that does not exist yet.
pub fn identity(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    fs::canonicalize(path).ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
}

/// Whether `path` is a device, a pipe or our own output, which have no contents to keep.
pub fn is_a_device(path: &Path) -> bool {
    own_stream(path).is_some() || fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir())
}

pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return fs::metadata(path).is_ok_and(|file| {
        file.is_file() && std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 != 0
    });
    #[cfg(not(unix))]
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe"))
}

/// These names lead to a regular file if the shell has sent the stream to one.
fn own_stream(path: &Path) -> Option<Box<dyn Write>> {
    match path.to_str()? {
        "/dev/stdout" | "/dev/fd/1" => Some(Box::new(io::stdout())),
        "/dev/stderr" | "/dev/fd/2" => Some(Box::new(io::stderr())),
        _ => None,
    }
}

fn cannot_write(path: &Path, error: io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

fn refuse_read_only(earlier: &fs::Metadata) -> io::Result<()> {
    match earlier.permissions().readonly() {
        true => Err(io::Error::other("the file is read-only")),
        false => Ok(()),
    }
}

fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn draft_beside(path: &Path) -> PathBuf {
    path.with_file_name(format!(".upsolve-{}-{}.tmp", std::process::id(), crate::rng::fresh_seed()))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    if let Some(mut stream) = own_stream(path) {
        return stream.write_all(contents).and_then(|()| stream.flush());
    }
    let earlier = fs::metadata(path).ok();
    match &earlier {
        // A device or a pipe has no contents to keep, and a rename would remove it.
        Some(earlier) if !earlier.is_file() => return fs::write(path, contents),
        Some(earlier) => refuse_read_only(earlier)?,
        None => {}
    }
    let path = real_path(path);
    let draft = draft_beside(&path);
    let file = File::create_new(&draft)?;
    let written = fill(file, contents, earlier).and_then(|()| fs::rename(&draft, &path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

fn fill(mut file: File, contents: &[u8], earlier: Option<fs::Metadata>) -> io::Result<()> {
    if let Some(earlier) = earlier {
        file.set_permissions(earlier.permissions())?;
    }
    file.write_all(contents)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_replaces_the_file_and_a_refused_one_keeps_it() {
        let folder = std::env::temp_dir().join(format!("upsolve-files-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let path = folder.join("kept");
        write_atomic(&path, b"first").unwrap();
        write_atomic(&path, b"second").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write_atomic(&path, b"third").unwrap_err().contains("read-only"));
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no draft is left behind");
        let _ = fs::remove_dir_all(folder);
    }

    #[test]
    fn only_an_empty_file_or_one_of_the_same_kind_is_replaced() {
        let folder = std::env::temp_dir().join(format!("upsolve-kinds-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let poem = FileKind { name: "a poem", holds: &|start| start.starts_with(b"O ") };
        let path = folder.join("file");
        for (earlier, replaced) in [("", true), ("O rose", true), ("my notes", false)] {
            fs::write(&path, earlier).unwrap();
            assert_eq!(poem.write(&path, b"O moon").is_ok(), replaced);
            let expected = if replaced { "O moon" } else { earlier };
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        }
        assert!(poem.check(&path).unwrap_err().contains("is not a poem"));
        assert!(poem.check(&folder).unwrap_err().contains("a folder"));
        assert!(poem.check(&folder.join("missing/file")).is_err());
        assert_eq!(poem.check(&folder.join("new")), Ok(()));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a check leaves nothing behind");
        let _ = fs::remove_dir_all(folder);
    }
}
