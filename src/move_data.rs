//! `merels move-data`.

use anyhow::{Context, Result};
use clap::Args;

use crate::options::DataOption;

/// Copy a stopped server's games, players and tournaments to PostgreSQL
#[derive(Args)]
#[command(
    after_help = "The data folder keeps its copy. Afterwards start each process with the same --database."
)]
pub struct MoveData {
    #[command(flatten)]
    data: DataOption,
    /// A database that Merels has not used yet, as postgres://USER@HOST/NAME; the password may be in PGPASSWORD
    #[arg(long, value_name = "URL")]
    database: String,
}

impl MoveData {
    pub fn run(self) -> Result<()> {
        let (folder, url) = (self.data.folder()?, self.database.parse().context("bad --database")?);
        let moved = merels_server::move_to_postgres(&folder, url);
        for (table, rows) in
            moved.with_context(|| format!("cannot move {} to --database", folder.display()))?
        {
            println!("{table}: {rows}");
        }
        Ok(())
    }
}
