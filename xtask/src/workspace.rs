//! Where the project is.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::Shell;

/// A shell in the project's root, wherever the task was started.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    Ok(sh)
}

/// The path of npm, which on Windows is a script that a bare name does not find.
pub fn npm() -> Result<PathBuf> {
    which::which("npm").context("this needs Node.js with npm")
}
