//! The `merels` command.

mod diagram;
mod engine;
mod options;
mod perft;
mod record_file;
mod show;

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
    Show(show::Show),
    Perft(perft::Perft),
    #[command(flatten)]
    Engine(engine::Command),
}

fn main() -> Result<()> {
    match Cli::parse().command {
        Command::Show(command) => command.run(),
        Command::Perft(command) => command.run(),
        Command::Engine(command) => command.run(),
    }
}
