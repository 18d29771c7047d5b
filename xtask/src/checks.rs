//! `cargo xtask test`.

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run() -> Result<()> {
    let sh = Shell::new()?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --release --workspace --all-targets -- --deny warnings").run()?;
    cmd!(sh, "cargo test --locked --release --workspace").run()?;
    Ok(())
}
