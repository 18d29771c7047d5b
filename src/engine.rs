//! The commands that run the engine alone.

mod bench;
mod go;
mod settings;
mod thinking;
mod uci;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Speak UCI on standard input and output, for match runners and other boards
    Uci,
    /// Search a fixed set of positions, and print the nodes visited and their rate
    Bench,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Command::Uci => uci::run(),
            Command::Bench => bench::run(),
        }
    }
}
