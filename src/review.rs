//! `merels review`.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Args;
use merels_api::{Annotation, Remark, annotate};
use merels_coach::{Coach, Grade, Graded, Judgement, Oracle, Strength, practical::Report};
use merels_engine::Knowledge;
use merels_records::Record;
use merels_rules::{BySide, Move, Rules};
use rayon::prelude::*;
use serde::Serialize;

use crate::{options::ProofOption, record_file::RecordFile, wording::say};

/// How many games each core is given at a time.
const BATCH: usize = 8;
/// How often progress is written to a log, which keeps every line.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Grade each game's moves, find those that changed its outcome, and write the games with notes on them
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
    strength: Strength,
    sides: BySide<Report>,
    moves: Vec<ReviewedMove<'a>>,
}

#[derive(Serialize)]
struct ReviewedMove<'a> {
    ply: usize,
    r#move: Move,
    #[serde(flatten)]
    judgement: &'a Judgement,
    comment: Option<String>,
    grade: Grade,
    why: Option<String>,
    chance: f64,
    /// The play after the move that bears `why` out, and the line to prefer.
    shown: Vec<Move>,
    better: Vec<Move>,
    #[serde(skip)]
    annotation: Option<Annotation>,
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
        let coach = Coach::new(Knowledge::embedded()).with_tables(tables);
        let mut judgements: Vec<Judgement> = coach.review(&game).collect();
        judgements.reverse();
        let assessment = coach.assess(&game);
        let judged = judgements.iter().zip(&assessment.moves).enumerate();
        let moves: Vec<ReviewedMove> =
            judged.map(|(ply, both)| reviewed_move(ply, both, assessment.strength)).collect::<Result<_>>()?;
        let mistakes = judgements.iter().filter(|judgement| judgement.mistake.is_some()).count();
        if !self.json {
            annotate(&mut record, moves.into_iter().filter_map(|each| each.annotation).collect())?;
            return Ok((record.to_string(), mistakes));
        }
        let reviewed = Reviewed {
            game: number,
            rules: *game.rules(),
            start: game.start().to_string(),
            strength: assessment.strength,
            sides: assessment.reports,
            moves,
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

/// The move after `ply` others. Its grade is by practical chances, unless perfect play leads and finds fault with it.
fn reviewed_move<'a>(
    ply: usize,
    (judgement, graded): (&'a Judgement, &Graded),
    strength: Strength,
) -> Result<ReviewedMove<'a>> {
    let played = judgement.played.moves[0];
    let (outcome, chances) = (Remark::on_outcome(judgement), Remark::on_chances(graded, played));
    let leading = outcome.as_ref().filter(|_| strength.is_expert()).or(chances.as_ref());
    let told = leading.filter(|remark| remark.grade > Grade::Good).or(outcome.as_ref()).or(leading);
    let annotation = told.map(|told| -> Result<Annotation> {
        let verdict = &outcome.as_ref().unwrap_or(told).verdict;
        let sentences: Vec<_> =
            [verdict].into_iter().chain(&told.explanation).map(say).collect::<Result<_>>()?;
        Ok(Annotation {
            ply,
            mark: leading.map(|remark| remark.mark),
            comment: sentences.join(" "),
            better: told.better.clone(),
        })
    });
    let annotation = annotation.transpose()?;
    Ok(ReviewedMove {
        ply: ply + 1,
        r#move: played,
        judgement,
        comment: annotation.as_ref().map(|annotation| annotation.comment.clone()),
        grade: leading.map_or(Grade::Good, |remark| remark.grade),
        why: leading.and_then(|remark| remark.why.clone()),
        chance: (f64::from(graded.chance) * 1000.0).round() / 1000.0,
        shown: leading.map(|remark| remark.shown.clone()).unwrap_or_default(),
        better: leading.map(|remark| remark.better.clone()).unwrap_or_default(),
        annotation,
    })
}
