//! `merels review`.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Args;
use merels_coach::{Change, Coach, Judgement, Solved};
use merels_engine::Knowledge;
use merels_records::{Mark, NodeId, Record};
use merels_rules::{Move, Rules};
use rayon::prelude::*;
use serde::Serialize;

use crate::{options::ProofOption, record_file::RecordFile};

/// How many games each core is given at a time.
const BATCH: usize = 8;
/// How many plies of a better line go into the record.
const VARIATION_PLIES: usize = 8;
/// How often progress is written to a log, which keeps every line.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Find the moves that changed each game's outcome, and write the games with notes on them
#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    games: RecordFile,
    #[command(flatten)]
    proof: ProofOption,
    /// Print one JSON object a line for each game, in place of PGN
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reviewed<'a> {
    game: usize,
    rules: Rules,
    start: String,
    moves: Vec<ReviewedMove<'a>>,
}

#[derive(Serialize)]
struct ReviewedMove<'a> {
    ply: usize,
    r#move: Move,
    #[serde(flatten)]
    judgement: &'a Judgement,
    comment: Option<String>,
}

/// Counts games, and reports on standard error.
struct Progress {
    games: usize,
    mistakes: usize,
    logged: Instant,
}

impl Review {
    pub fn run(self) -> Result<()> {
        self.proof.with(|tables| self.review_all(tables))
    }

    fn review_all(&self, tables: Option<&dyn Solved>) -> Result<()> {
        let mut progress = Progress { games: 0, mistakes: 0, logged: Instant::now() };
        let mut batch = Vec::new();
        let read = self.games.for_each_game(|number, record| {
            batch.push((number, record));
            if batch.len() < BATCH * rayon::current_num_threads() {
                return Ok(());
            }
            self.write_batch(tables, &mut batch, &mut progress)
        });
        let written = self.write_batch(tables, &mut batch, &mut progress);
        if progress.games > 0 {
            progress.report('\n');
        }
        written.and(read)
    }

    /// Reviews the games of `batch` on all cores, and writes them in their order.
    fn write_batch(
        &self,
        tables: Option<&dyn Solved>,
        batch: &mut Vec<(usize, Record)>,
        progress: &mut Progress,
    ) -> Result<()> {
        let texts: Vec<_> = batch
            .par_drain(..)
            .map(|(number, record)| self.review(tables, number, record))
            .collect::<Result<_>>()?;
        for (text, mistakes) in texts {
            writeln!(io::stdout(), "{text}")?;
            progress.games += 1;
            progress.mistakes += mistakes;
        }
        if io::stderr().is_terminal() && !io::stdout().is_terminal() {
            progress.report('\r');
        } else if progress.logged.elapsed() > LOG_INTERVAL {
            progress.report('\n');
        }
        Ok(())
    }

    /// What is printed for one game, and how many mistakes it has.
    fn review(&self, tables: Option<&dyn Solved>, number: usize, record: Record) -> Result<(String, usize)> {
        let game = record.game();
        let mut judgements: Vec<Judgement> =
            Coach::new(Knowledge::embedded()).with_tables(tables).review(&game).collect();
        judgements.reverse();
        let mistakes = judgements.iter().filter(|judgement| judgement.mistake.is_some()).count();
        if !self.json {
            return Ok((annotate(record, &judgements)?.to_string(), mistakes));
        }
        let moves = judgements.iter().zip(1..).map(|(judgement, ply)| ReviewedMove {
            ply,
            r#move: judgement.played.moves[0],
            judgement,
            comment: comment(judgement),
        });
        let reviewed = Reviewed {
            game: number,
            rules: *game.rules(),
            start: game.start().to_string(),
            moves: moves.collect(),
        };
        Ok((serde_json::to_string(&reviewed)?, mistakes))
    }
}

impl Progress {
    fn report(&mut self, end: char) {
        self.logged = Instant::now();
        eprint!("Games reviewed: {}. Moves that changed the outcome: {}.{end}", self.games, self.mistakes);
    }
}

/// What is said about a mistake.
fn comment(judgement: &Judgement) -> Option<String> {
    let (mistake, better) = (judgement.mistake.as_ref()?, judgement.best.moves[0]);
    let proved = judgement.played.prospect.is_proved() && judgement.best.prospect.is_proved();
    let fault = mistake.fault.map(|fault| format!(" {fault}")).unwrap_or_default();
    let merit = mistake.merit.map(|merit| format!(", which {merit}")).unwrap_or_default();
    let basis = if proved { "proved" } else { "estimated" };
    Some(format!("This turns {} ({basis}).{fault} Better is {better}{merit}.", mistake.change))
}

/// Gives each mistake a mark, a comment and the better line, and keeps the notes that the record has.
fn annotate(mut record: Record, judgements: &[Judgement]) -> Result<Record> {
    let main_line: Vec<(NodeId, Option<NodeId>)> =
        record.tree.main_line().map(|(id, node)| (id, node.parent)).collect();
    for ((id, mut parent), judgement) in main_line.into_iter().zip(judgements) {
        let (Some(mistake), Some(comment)) = (&judgement.mistake, comment(judgement)) else { continue };
        let notes = record.tree.notes_mut(id);
        if notes.comment.contains(&comment) {
            continue;
        }
        notes.comment = format!("{} {comment}", notes.comment);
        if notes.marks.iter().all(|mark| mark.sign().is_none()) {
            notes
                .marks
                .insert(0, if mistake.change == Change::WinToDraw { Mark::MISTAKE } else { Mark::BLUNDER });
        }
        for &played in judgement.best.moves.iter().take(VARIATION_PLIES) {
            parent = Some(record.tree.add(parent, played)?);
        }
    }
    Ok(record)
}
