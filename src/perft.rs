//! `merels perft`.

use anyhow::Result;
use clap::Args;

use crate::options::{PositionOption, RulesOption};

/// Count the move sequences of a given length, to check a move generator
#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    position: PositionOption,
    /// Length of the sequences in plies; draws by repetition and ten moves are ignored
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,
}

impl Perft {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.read()?;
        println!("{}", self.position.read(&rules)?.perft(&rules, self.depth));
        Ok(())
    }
}
