//! The folder where what compilers made is kept from run to run.
//!
//! An entry is the files whose names start with its key. Nothing in it is trusted before it is
//! checked, and no program runs from it, so any of it may be damaged or removed at any moment.

use super::parts::files_in;
use crate::process::plain_path;
use crate::text::read_file_bytes;
use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{cmp::Reverse, env};

/// Raise it when an entry's layout or meaning changes. The older entries then die of disuse.
const VERSION: u32 = 2;
const MOST_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 2000;
const LARGEST_PROGRAM: usize = 64 << 20;

pub struct Cache {
    pub folder: PathBuf,
}

/// What a compiler tells beside its products.
#[derive(Debug, PartialEq)]
pub struct Made {
    /// The place of the one that took the file, among the standards that are tried.
    pub standard: usize,
    pub warnings: String,
}

impl Cache {
    /// The user's cache, unless there is no private place for one. `ours` is a file that we made.
    pub fn open(ours: &Path) -> Option<Cache> {
        let named = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let caches = named("XDG_CACHE_HOME").or_else(|| match env::consts::OS {
            "windows" => named("LOCALAPPDATA"),
            "macos" => Some(named("HOME")?.join("Library/Caches")),
            _ => Some(named("HOME")?.join(".cache")),
        })?;
        let folder = caches.join("upsolve");
        make_private(&folder, ours).ok()?;
        // A compiler reads the precompiled headers here.
        Some(Cache { folder: folder.to_str().map(plain_path).map_or(folder, PathBuf::from) })
    }

    /// One file of an entry.
    pub fn path(&self, key: u64, extension: &str) -> PathBuf {
        self.folder.join(format!("{key:016x}.v{VERSION}.{extension}"))
    }

    /// Puts a program's files in the folder `products`, if it was stored with the same `rest`.
    pub fn load(
        &self,
        key: u64,
        rest: impl FnOnce() -> Option<u64>,
        products: &Path,
    ) -> Option<Made> {
        let path = self.path(key, "built");
        let bytes = path.is_file().then(|| read_file_bytes(&path, LARGEST_PROGRAM))?.ok()?;
        let keys = [key, rest()?];
        let (_, mut rest) = bytes.split_first_chunk().filter(|it| *it.0 == checksum(keys, it.1))?;
        let mut take = || {
            let (length, after) = rest.split_first_chunk()?;
            let (part, after) = after.split_at_checked(u64::from_le_bytes(*length) as usize)?;
            rest = after;
            Some(part)
        };
        let text = |part| str::from_utf8(part).ok();
        let made =
            Made { standard: usize::from(*take()?.first()?), warnings: text(take()?)?.into() };
        let mut executable = File::options();
        executable.write(true).create_new(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut executable, 0o700);
        while let Some(name) = take() {
            let path = products.join(text(name)?);
            fs::create_dir_all(path.parent()?).ok()?;
            executable.open(path).ok()?.write_all(take()?).ok()?;
        }
        mark_used(&path);
        Some(made)
    }

    /// The entry is a checksum, and then the standard, the warnings, and each file's name and
    /// contents, each with its length before it.
    pub fn store(&self, key: u64, rest: u64, made: &Made, products: &Path) -> Option<()> {
        let mut bytes = Vec::new();
        let mut put =
            |part: &[u8]| bytes.extend([&(part.len() as u64).to_le_bytes(), part].concat());
        put(&[made.standard as u8]);
        put(made.warnings.as_bytes());
        for path in files_in(products) {
            put(path.strip_prefix(products).ok()?.to_str()?.as_bytes());
            put(&read_file_bytes(&path, LARGEST_PROGRAM).ok()?);
        }
        let written = fs::write(
            self.path(key, "built"),
            [&checksum([key, rest], &bytes)[..], &bytes].concat(),
        );
        self.trim();
        written.ok()
    }

    /// Removes the entries that were used longest ago, until the rest is within bounds.
    pub fn trim(&self) {
        self.trim_to(MOST_BYTES, MOST_ENTRIES);
    }

    fn trim_to(&self, most_bytes: u64, most_entries: usize) {
        let mut entries: HashMap<u64, Vec<(PathBuf, fs::Metadata)>> = HashMap::new();
        for file in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let Some((key, about)) = key_of(&file).zip(file.metadata().ok()) else { continue };
            entries.entry(key).or_default().push((file.path(), about));
        }
        let mut entries = Vec::from_iter(entries.into_values());
        entries.sort_by_key(|files| Reverse(files.iter().map(|it| it.1.modified().ok()).max()));
        let mut bytes = 0;
        for (newer, files) in entries.iter().enumerate() {
            bytes += files.iter().map(|(_, about)| about.len()).sum::<u64>();
            if bytes > most_bytes || newer >= most_entries {
                files.iter().for_each(|(path, _)| drop(fs::remove_file(path)));
            }
        }
    }
}

/// Puts off the removal of the entry that this file belongs to.
pub fn mark_used(path: &Path) {
    let file = File::options().write(true).open(path);
    let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
}

/// `None` for a file that is not ours.
fn key_of(file: &fs::DirEntry) -> Option<u64> {
    let name = file.file_name().into_string().ok()?;
    let (key, _) = name.split_once(".v").filter(|(key, _)| key.len() == 16)?;
    u64::from_str_radix(key, 16).ok()
}

fn checksum(keys: [u64; 2], bytes: &[u8]) -> [u8; 8] {
    let mut hasher = DefaultHasher::new();
    (keys, bytes).hash(&mut hasher);
    hasher.finish().to_le_bytes()
}

/// Whoever can write in the folder chooses the programs that we run.
#[cfg(unix)]
fn make_private(folder: &Path, ours: &Path) -> io::Result<()> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let about = fs::metadata(folder)?;
    if about.uid() != fs::metadata(ours)?.uid() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    match about.mode() & 0o077 {
        0 => Ok(()),
        _ => fs::set_permissions(folder, fs::Permissions::from_mode(about.mode() & 0o700)),
    }
}

/// The user's profile is private already.
#[cfg(not(unix))]
fn make_private(folder: &Path, _: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

#[test]
fn the_entries_unused_for_longest_go_first_and_other_files_stay() {
    let folder = env::temp_dir().join(format!("upsolve-cache-{}", std::process::id()));
    let (cache, products) = (Cache { folder: folder.clone() }, folder.join("not ours"));
    fs::create_dir_all(&products).unwrap();
    let made = Made { standard: 2, warnings: "b".repeat(1000) };
    for key in 1..=4 {
        cache.store(key, 0, &made, &products);
        let file = File::options().write(true).open(cache.path(key, "built")).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(key)).unwrap();
    }
    fs::write(folder.join("notes"), [0; 9000]).unwrap();
    assert_eq!(cache.load(1, || Some(0), &products), Some(made));
    let kept = || Vec::from_iter((1..=4).filter(|&key| cache.path(key, "built").exists()));
    cache.trim_to(3500, 10);
    assert_eq!(kept(), [1, 3, 4]);
    cache.trim_to(3500, 2);
    assert_eq!(kept(), [1, 4]);
    assert!(folder.join("notes").exists());
    fs::remove_dir_all(folder).unwrap();
}
