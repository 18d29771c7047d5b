//! `cargo xtask dist`: the static site, and an archive with the program that embeds it.

use std::{
    env::{
        self,
        consts::{ARCH, EXE_SUFFIX, OS},
    },
    path::PathBuf,
};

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
    /// Make only the archive, around the site that is there. This needs neither Node.js nor WebAssembly
    #[arg(long, conflicts_with = "site_only")]
    archive_only: bool,
}

impl Dist {
    pub fn run(self) -> Result<()> {
        let sh = workspace::shell()?;
        if !self.archive_only {
            workspace::install_packages(&sh)?;
            site(&sh)?;
        }
        if self.site_only { Ok(()) } else { archive(&sh) }
    }
}

pub fn site(sh: &Shell) -> Result<()> {
    wasm::build(sh)?;
    let (npm, site) = (workspace::npm()?, sh.current_dir().join(SITE));
    Ok(cmd!(sh, "{npm} --prefix web run build -- --mode offline --emptyOutDir --outDir {site}").run()?)
}

/// Each system's archive is of the kind that a double click opens there.
pub fn archive_path() -> String {
    let kind = if cfg!(windows) { "zip" } else { "tar.gz" };
    format!("target/dist/merels-{}-{OS}-{ARCH}.{kind}", env!("CARGO_PKG_VERSION"))
}

/// Windows's own `tar` knows zip files, and Git's, which may come first on the path, does not.
pub fn tar() -> PathBuf {
    env::var_os("SystemRoot").map_or("tar".into(), |windows| PathBuf::from(windows).join("System32/tar.exe"))
}

fn archive(sh: &Shell) -> Result<()> {
    let _site = sh.push_env("MERELS_SITE", sh.current_dir().join(SITE));
    cmd!(sh, "cargo build --locked --profile packaged --package merels --target-dir target").run()?;
    let archive = format!("target/dist/merels-{}-{OS}-{ARCH}.tar.gz", env!("CARGO_PKG_VERSION"));
    let program = format!("merels{EXE_SUFFIX}");
    Ok(cmd!(sh, "tar -czf {archive} LICENSE-MIT LICENSE-APACHE -C target/packaged {program}").run()?)
}
