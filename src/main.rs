//! The `merels` command.

mod engine;
mod options;
mod perft;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Twelve Men's Morris and Morabaraba.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Perft(perft::Perft),
    #[command(flatten)]
    Engine(engine::Command),
}

fn main() -> Result<()> {
    match Cli::parse().command {
        Command::Perft(command) => command.run(),
        Command::Engine(command) => command.run(),
    }
}
