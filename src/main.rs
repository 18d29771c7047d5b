//! The `merels` command.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
mod output;

mod analyse;
mod backup;
mod diagram;
mod engine;
mod move_data;
mod options;
mod perft;
mod play;
mod record_file;
mod review;
mod serve;
mod show;
mod tables;
mod wording;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::serve::{Browser, Serve};

const EXAMPLES: &str = "\
Examples:
  merels                              Play in your browser
  merels serve --host 0.0.0.0         Let phones on your network play
  merels play --rules morabaraba      Play in this terminal
  merels show game.pgn                Replay a record
  merels review game.pgn              Find where a game was lost
  merels solve                        Solve the game, which adds the Perfect level";

/// Twelve Men's Morris and Morabaraba: play, learn, analyse and solve.
///
/// With no command, serves the game on 127.0.0.1:7312 and opens it in your browser.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Serve(Serve),
    Play(play::Play),
    Show(show::Show),
    Analyse(analyse::Analyse),
    Review(review::Review),
    Backup(backup::Backup),
    MoveData(move_data::MoveData),
    Perft(perft::Perft),
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Tables(tables::Command),
    /// Print tab completions for a shell, as in `source <(merels completions bash)`
    Completions {
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let failure = run().err().filter(|error| !error.downcast_ref().is_some_and(output::is_closed));
    let Some(error) = failure else { return ExitCode::SUCCESS };
    eprintln!("Error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let Some(command) = Cli::parse().command else {
        return serve::launch();
    };
    match command {
        Command::Serve(command) => command.run(Browser::Leave),
        Command::Play(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Analyse(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Backup(command) => command.run(),
        Command::MoveData(command) => command.run(),
        Command::Perft(command) => command.run(),
        Command::Engine(command) => command.run(),
        Command::Tables(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "merels", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
