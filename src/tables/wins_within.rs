//! `merels wins-within`.

use anyhow::Result;
use clap::Args;
use merels_tables::first_moves_winning_within;

use super::{Location, listed, show_progress};

/// Prove which first moves win for White within a number of plies; `47 49` shows the win in 49
#[derive(Args)]
pub struct WinsWithin {
    #[command(flatten)]
    location: Location,
    /// Lengths of the whole game, in plies. Each solves White's placing phase again
    #[arg(required = true)]
    plies: Vec<u16>,
}

impl WinsWithin {
    pub fn run(self) -> Result<()> {
        let tables = self.location.open()?;
        for plies in self.plies {
            let points = first_moves_winning_within(&tables, plies, show_progress()?)?;
            let points = if points.is_empty() { "no first move".to_owned() } else { listed(points) };
            println!("White wins within {plies} plies after: {points}");
        }
        Ok(())
    }
}
