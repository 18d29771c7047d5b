//! `merels review`.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Args;
use merels_api::{Annotation, Remark, annotate};
use merels_coach::{Coach, Judgement, Oracle};
use merels_engine::Knowledge;
use merels_records::Record;
use merels_rules::{Move, Rules};
use rayon::prelude::*;
use serde::Serialize;

use crate::{options::ProofOption, record_file::RecordFile, wording::say};

/// How many games each core is given at a time.
const BATCH: usize = 8;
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

    fn review_all(&self, tables: Option<&dyn Oracle>) -> Result<()> {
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
        tables: Option<&dyn Oracle>,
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
    fn review(
        &self,
        tables: Option<&dyn Oracle>,
        number: usize,
        mut record: Record,
    ) -> Result<(String, usize)> {
        let game = record.game();
        let mut judgements: Vec<Judgement> =
            Coach::new(Knowledge::embedded()).with_tables(tables).review(&game).collect();
        judgements.reverse();
        let annotations: Vec<_> = judgements.iter().enumerate().map(annotation).collect::<Result<_>>()?;
        let mistakes = annotations.iter().flatten().count();
        if !self.json {
            annotate(&mut record, annotations.into_iter().flatten().collect())?;
            return Ok((record.to_string(), mistakes));
        }
        let moves =
            judgements.iter().zip(annotations).zip(1..).map(|((judgement, annotation), ply)| ReviewedMove {
                ply,
                r#move: judgement.played.moves[0],
                judgement,
                comment: annotation.map(|annotation| annotation.comment),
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

/// What is said of the move after `ply` others, if it is a mistake.
fn annotation((ply, judgement): (usize, &Judgement)) -> Result<Option<Annotation>> {
    let (Some(remark), Some(mistake)) = (Remark::on(judgement), &judgement.mistake) else { return Ok(None) };
    let sentences: Vec<_> =
        [&remark.verdict].into_iter().chain(&remark.explanation).map(say).collect::<Result<_>>()?;
    Ok(Some(Annotation {
        ply,
        mark: remark.mark,
        comment: sentences.join(" "),
        better: mistake.better.clone(),
    }))
}
