//! A folder of the engine's data files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use merels_engine::{Contents, DataFile, Knowledge};

fn path(folder: &Path, file: &DataFile) -> PathBuf {
    folder.join(file.name).with_extension("bin")
}

/// What the files in a folder hold.
pub fn contents(folder: &Path) -> Result<Contents> {
    let paths = DataFile::all().iter().map(|file| path(folder, file)).filter(|path| path.exists());
    let files: Vec<Vec<u8>> = paths.map(fs::read).collect::<Result<_, _>>()?;
    ensure!(!files.is_empty(), "{} holds none of the engine's data files", folder.display());
    let mut all = Contents::default();
    for file in files {
        let Contents { networks, openings } = Contents::parse(&file)?;
        all.networks.extend(networks);
        all.openings.extend(openings);
    }
    Ok(all)
}

/// The same, ready for searching.
pub fn read(folder: &Path) -> Result<Knowledge> {
    Ok(Knowledge::new(contents(folder)?)?)
}

/// Writes the files for which `contents` has anything, and leaves the others as they are.
pub fn write(folder: &Path, contents: &Contents) -> Result<()> {
    fs::create_dir_all(folder)?;
    let mut written = 0;
    for file in DataFile::all() {
        let (part, path) = (file.part_of(contents), path(folder, file));
        let count = part.networks.len() + part.openings.len();
        if count > 0 {
            fs::write(&path, part.to_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
        }
        written += count;
    }
    let all = contents.networks.len() + contents.openings.len();
    ensure!(written == all, "something was trained that the engine's list of data files has no place for");
    Ok(())
}
