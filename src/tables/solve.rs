//! `merels solve`.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::DecimalBytes;
use merels_rules::{Move, Position};
use merels_tables::{Needs, Options, Outcome, Solver, Tablebase};

use super::{Location, about, show_progress};

/// Solve the whole game; run it again to resume, or to repair damaged tables
#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    location: Location,
    /// Leave out the plies to the end: less time, memory and disk. They can be added later
    #[arg(long)]
    outcomes_only: bool,
    /// Store every ply of placing: more disk, and faster probes for those who need millions
    #[arg(long)]
    every_ply: bool,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let options = Options { plies: !self.outcomes_only, every_ply: self.every_ply };
        let (started, rules) = (Instant::now(), self.location.rules.read()?);
        let solver = Solver::new(&self.location.tables.folder()?, &rules, options)?;
        let path = solver.path().display().to_string();
        for damaged in solver.damaged() {
            eprintln!("Repairing {}", damaged.display());
        }
        if solver.is_done() {
            eprintln!("{rules} is already solved in {path}, and its files are sound.");
        } else {
            let Needs { time, threads, memory, disk } = solver.needs();
            let (time, memory, disk) = (about(time), DecimalBytes(memory), DecimalBytes(disk));
            eprintln!("Solving {rules} into {path}");
            eprintln!("This needs {time} (threads: {threads}), up to {memory} of memory and {disk} of disk.");
            let advice =
                if solver.adds_plies() { "not started; --outcomes-only needs less" } else { "not started" };
            solver.check_machine().context(advice)?;
            solver.run(show_progress()?).context("stopped; the same command goes on from here")?;
            eprintln!("Solved in {:.1} s.", started.elapsed().as_secs_f64());
        }
        print_first_moves(&self.location.open()?)
    }
}

/// Prints the value of the empty board, and the first moves by their outcomes.
fn print_first_moves(tables: &Tablebase) -> Result<()> {
    let start = Position::start(tables.rules());
    let verdict = |outcome| match outcome {
        Outcome::Win => "White wins",
        Outcome::Draw => "Draw",
        Outcome::Loss => "Black wins",
    };
    println!("Empty board: {}", verdict(tables.outcome(&start)?));
    for alike in tables.moves(&start)?.chunk_by(|a, b| a.value == b.value) {
        let moves: Vec<Move> = alike.iter().map(|valued| valued.mv).collect();
        println!("{} after: {}", verdict(alike[0].value.outcome()), super::listed(moves));
    }
    Ok(())
}
