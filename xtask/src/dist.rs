//! `cargo xtask dist`: the static site, and an archive with the program that embeds it.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};

use anyhow::Result;
use clap::Args;
use xshell::{Shell, cmd};

use crate::{wasm, workspace};

const SITE: &str = "target/dist/site";

/// Build the offline app in target/dist/site, and an archive of the program beside it
#[derive(Args)]
pub struct Dist {
    /// Leave out the archive
    #[arg(long)]
    site_only: bool,
}

impl Dist {
    pub fn run(self) -> Result<()> {
        let sh = workspace::shell()?;
        workspace::install_packages(&sh)?;
        site(&sh)?;
        if self.site_only { Ok(()) } else { archive(&sh) }
    }
}

pub fn site(sh: &Shell) -> Result<()> {
    wasm::build(sh)?;
    let (npm, site) = (workspace::npm()?, sh.current_dir().join(SITE));
    Ok(cmd!(sh, "{npm} --prefix web run build -- --mode offline --emptyOutDir --outDir {site}").run()?)
}

fn archive(sh: &Shell) -> Result<()> {
    let _site = sh.push_env("MERELS_SITE", sh.current_dir().join(SITE));
    cmd!(sh, "cargo build --locked --profile packaged --package merels --target-dir target").run()?;
    let archive = format!("target/dist/merels-{}-{OS}-{ARCH}.tar.gz", env!("CARGO_PKG_VERSION"));
    let program = format!("merels{EXE_SUFFIX}");
    Ok(cmd!(sh, "tar -czf {archive} LICENSE-MIT LICENSE-APACHE -C target/packaged {program}").run()?)
}
