//! `cargo xtask bench`: times each feature through each interface, on usual inputs and on far larger ones.

mod command;
mod inputs;
mod library;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{Args, ValueEnum};
use xshell::cmd;

use self::inputs::Inputs;
use crate::{dist, programs, workspace};

/// A job is repeated for about this long, and its median is printed.
const PATIENCE: Duration = Duration::from_millis(500);

/// Time every feature through every interface, and print a table
#[derive(Args)]
pub struct Bench {
    /// Which interfaces [default: all]
    parts: Vec<Part>,
    /// A folder in which `twelve` is solved, to time probes too
    #[arg(long)]
    tables: Option<PathBuf>,
    /// The source of the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Library,
    /// The command line and UCI
    Command,
    /// HTTP, and the page over both transports
    Web,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let sh = workspace::shell()?;
        let wants = |part| self.parts.is_empty() || self.parts.contains(&part);
        let tables = self.tables.as_deref().map(std::path::absolute).transpose()?;
        let program = workspace::build_program(&sh)?;
        if wants(Part::Web) {
            programs::provide(&sh)?;
            dist::site(&sh)?;
        }
        let inputs = Inputs::make(sh.create_dir("target/bench")?, self.seed)?;
        println!("| Interface | Job | Time |\n| --- | --- | --- |");
        if wants(Part::Library) {
            library::time(&inputs, tables.as_deref())?;
        }
        if wants(Part::Command) {
            command::time(&sh, &program, &inputs)?;
        }
        if wants(Part::Web) {
            let npm = workspace::npm()?;
            let run = cmd!(sh, "{npm} --prefix web run --silent bench").quiet();
            run.envs(tables.map(|tables| ("MERELS_TABLES", tables))).run()?;
        }
        Ok(())
    }
}

fn print_median(interface: &str, job: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("| {interface} | {job} | {:.1?} |", times[times.len() / 2]);
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let start = Instant::now();
    std::hint::black_box(work()?);
    Ok(start.elapsed())
}

/// Times a job, and prints its row.
fn row<T>(interface: &str, job: &str, mut work: impl FnMut() -> Result<T>) -> Result<()> {
    let (start, mut times) = (Instant::now(), Vec::new());
    while start.elapsed() < PATIENCE {
        times.push(timed(&mut work)?);
    }
    print_median(interface, job, times);
    Ok(())
}
