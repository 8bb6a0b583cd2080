//! Writing a file without ever destroying the earlier one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Replaces the file at `path` in one step. On failure the earlier file is untouched.
///
/// A symbolic link is followed, and the earlier file's permissions are kept.
pub fn write_atomic(path: &Path, contents: &[u8]) -> Result<(), String> {
    replace(path, contents).map_err(|error| format!("cannot write {}: {error}", path.display()))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    match &earlier {
        // A device or a pipe has no contents to keep, and a rename would remove it.
        Some(earlier) if !earlier.is_file() => return fs::write(path, contents),
        Some(earlier) if earlier.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        _ => {}
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let name = format!(".upsolve-{}-{}.tmp", std::process::id(), crate::rng::fresh_seed());
    let draft = path.with_file_name(name);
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
}
