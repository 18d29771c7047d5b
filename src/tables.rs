//! The commands that make and read solved tables.

mod probe;
mod solve;
mod verify;
mod wins_within;

use std::time::Duration;

use anyhow::Result;
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use merels_tables::{Progress, Tablebase};

use crate::options::{RulesOption, TablesOption};

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Probe(probe::Probe),
    Verify(verify::Verify),
    WinsWithin(wins_within::WinsWithin),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Command::Solve(command) => command.run(),
            Command::Probe(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::WinsWithin(command) => command.run(),
        }
    }
}

/// Which tables a command is about.
#[derive(Args)]
struct Location {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    tables: TablesOption,
}

impl Location {
    fn open(&self) -> Result<Tablebase> {
        Ok(Tablebase::open(&self.tables.folder()?, &self.rules.read()?)?)
    }
}

/// Shows progress on standard error: a bar on a terminal, and elsewhere a line for each tenth.
fn show_progress() -> Result<impl FnMut(Progress)> {
    const STEPS: u64 = 10_000;
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {msg}")?;
    let bar = ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(move |Progress { stage, done }| {
        let step = (done * STEPS as f64) as u64;
        let left = (done > 0.01).then(|| about(bar.elapsed().mul_f64((1.0 - done) / done)));
        let message = left.map_or(stage.to_string(), |left| format!("{left} left: {stage}"));
        if bar.is_hidden() && step * 10 / STEPS > bar.position() * 10 / STEPS {
            eprintln!("{:.0}%, {message}", 100.0 * done);
        }
        bar.set_message(message);
        bar.set_position(step);
    })
}

/// A time, no more exact than an estimate is.
fn about(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..100 => format!("about {} s", seconds.max(1)),
        seconds => format!("about {} min", (seconds + 30) / 60),
    }
}

/// Moves or points in alphabetical order, with spaces between.
fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    names.sort();
    names.join(" ")
}
