//! `merels backup`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::{options::DataOption, serve::signals};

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
    #[tokio::main]
    pub async fn run(self) -> Result<()> {
        let folder = self.data.folder()?;
        let copied = merels_server::back_up(&folder, &self.copy, signals::stop()?).await;
        copied.with_context(|| format!("cannot back up {} to {}", folder.display(), self.copy.display()))
    }
}
