//! `merels backup`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use merels_server::Database;

use crate::options::DataOption;

/// Copy the server's online games to a file, even while it runs
#[derive(Args)]
#[command(
    after_help = "To restore, stop the server and put the copy in an empty data folder as games.sqlite."
)]
pub struct Backup {
    #[command(flatten)]
    data: DataOption,
    /// The file to write, which must not exist yet
    copy: PathBuf,
}

impl Backup {
    pub fn run(self) -> Result<()> {
        let (folder, copy) = (self.data.folder()?, self.copy.display());
        ensure!(Database::file(&folder).exists(), "there are no games in {}", folder.display());
        ensure!(!self.copy.exists(), "{copy} exists already");
        Database::back_up(&folder, &self.copy).with_context(|| format!("cannot back up to {copy}"))
    }
}
