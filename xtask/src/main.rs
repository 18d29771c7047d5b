//! What developers run and players never need.

mod checks;

use anyhow::Result;
use clap::Parser;

/// Developer tasks for Merels.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check: formatting, lints, types and all tests
    Test,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Test => checks::run(),
    }
}
