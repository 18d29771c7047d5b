//! Where the project is.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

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

/// Installs the page's packages, unless those of this lock file are there.
pub fn install_packages(sh: &Shell) -> Result<()> {
    let (lock, installed) = (sh.read_file("web/package-lock.json")?, "web/node_modules/installed-lock.json");
    if !sh.read_file(installed).is_ok_and(|installed| installed == lock) {
        let npm = npm()?;
        cmd!(sh, "{npm} --prefix web ci --no-audit --no-fund").run()?;
        sh.write_file(installed, lock)?;
    }
    Ok(())
}

/// Builds `merels` as the tests do, so that nothing is compiled twice, and gives its path.
pub fn build_program(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release --workspace --bin merels").run()?;
    Ok(sh.current_dir().join("target/release/merels"))
}
