//! The build script. It lists the cases in `tests/data`, so that `upsolve` carries them along.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=tests/data");
    let mut rows = String::new();
    for folder in listing(&env::current_dir()?.join("tests/data"))? {
        for input in if folder.is_dir() { listing(&folder)? } else { Vec::new() } {
            let answers = ["out", "ans"].map(|extension| input.with_extension(extension));
            if let Some(answer) = answers.iter().find(|answer| answer.is_file())
                && input.extension() == Some("in".as_ref())
            {
                let (binary, name) = (stem(&folder), stem(&input));
                let files = format!("include_bytes!({input:?}), include_bytes!({answer:?})");
                rows += &format!("({binary:?}, {name:?}, {files}),");
            }
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("stored_cases.rs"), format!("&[{rows}]"))
}

fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
