//! `cargo xtask test`.

use anyhow::Result;
use xshell::cmd;

use crate::{bindings, dist, programs, workspace};

pub fn run() -> Result<()> {
    let sh = workspace::shell()?;
    let npm = workspace::npm()?;
    programs::provide(&sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    bindings::write()?;
    dist::site(&sh)?;
    cmd!(sh, "{npm} --prefix web run check").run()?;
    cmd!(sh, "cargo clippy --locked --release --workspace --all-targets -- --deny warnings").run()?;
    cmd!(sh, "cargo clippy --locked --release --package merels-wasm --features whole -- --deny warnings")
        .run()?;
    cmd!(sh, "cargo test --locked --release --workspace").run()?;
    cmd!(sh, "{npm} --prefix web test").run()?;
    cmd!(sh, "{npm} --prefix web run e2e").run()?;
    Ok(())
}
