//! `cargo xtask quiz`: how often a search gives away a win or a draw, and how true its chances are.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Args;
use fastrand::Rng;
use merels_engine::{Endings, Engine, Knowledge, MoverEvaluation, Outcome};
use merels_rules::{Game, Rules};
use merels_tables::Tablebase;

use super::questions::{self, Question, STAGES};

/// More than any timed answer needs. It sets the size of the transposition table.
const NODES_PER_MS: u64 = 10_000;

#[derive(Args)]
pub struct Quiz {
    /// The folder of solved tables
    #[arg(long)]
    tables: PathBuf,
    /// A solved rule set
    #[arg(long, default_value = "twelve")]
    rules: Rules,
    /// Ask the data files in this folder, not the built-in ones
    #[arg(long)]
    data: Option<PathBuf>,
    /// The nodes for each answer; several give several reports
    #[arg(long, default_value = "20000", value_delimiter = ',')]
    nodes: Vec<u64>,
    /// The milliseconds for each answer, in place of nodes
    #[arg(long, conflicts_with = "nodes")]
    ms: Option<u64>,
    /// Also write the positions and their right moves to this file, for other engines
    #[arg(long)]
    save: Option<PathBuf>,
    /// The positions to ask about
    #[arg(long, default_value_t = 2000)]
    positions: usize,
    /// The source of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Quiz {
    pub fn run(self) -> Result<()> {
        let knowledge = match &self.data {
            Some(path) => &crate::engine_data::read(path)?,
            None => Knowledge::embedded(),
        };
        let (tables, mut rng) = (Tablebase::open(&self.tables, &self.rules)?, Rng::with_seed(self.seed));
        let questions = questions::draw(&tables, self.positions / STAGES.len(), &mut rng)?;
        if let Some(path) = &self.save {
            let rows = questions.iter().map(|question| format!("{question}\n"));
            fs::write(path, format!("{}\n{}", Question::HEADER, String::from_iter(rows)))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        // The endings are solved once, before any clock runs.
        Endings::of(&self.rules);
        for nodes in self.ms.map_or(self.nodes.clone(), |ms| vec![ms * NODES_PER_MS]) {
            let answers =
                Vec::from_iter(questions.iter().map(|question| self.answer(knowledge, question, nodes)));
            report_errors(
                &self.ms.map_or(format!("{nodes} nodes"), |ms| format!("{ms} ms")),
                &questions,
                &answers,
            );
            report_chances(&answers);
        }
        Ok(())
    }

    /// What the engine makes of its move, and what that is worth.
    fn answer(&self, knowledge: &Knowledge, question: &Question, nodes: u64) -> (MoverEvaluation, Outcome) {
        let end = self.ms.map(|ms| Instant::now() + Duration::from_millis(ms));
        let is_late = || end.is_some_and(|end| Instant::now() >= end);
        let game = Game::from_position(self.rules, question.position);
        let line = Engine::new(knowledge).stopping(&is_late).analyse(&game, nodes, 1).lines.remove(0);
        let truth = question.moves.iter().find(|(mv, _)| *mv == line.moves[0]).expect("the move is legal").1;
        (line.evaluation, truth)
    }
}

fn report_errors(limit: &str, questions: &[Question], answers: &[(MoverEvaluation, Outcome)]) {
    let mut errors = [0; STAGES.len()];
    for (question, &(_, truth)) in questions.iter().zip(answers) {
        errors[question.stage] += usize::from(truth != question.value());
    }
    let rate = 100.0 * errors.iter().sum::<usize>() as f64 / questions.len() as f64;
    let stages: Vec<String> =
        STAGES.iter().zip(errors).map(|(stage, errors)| format!("{stage} {errors}")).collect();
    println!("{limit}: {rate:.2}% errors in {} positions ({})", questions.len(), stages.join(", "));
}

/// For each band of the chances given to a win, how often the move did win.
fn report_chances(answers: &[(MoverEvaluation, Outcome)]) {
    for band in [0..30, 30..150, 150..500, 500..850, 850..970, 970..1000] {
        let estimates = answers.iter().filter(|(evaluation, _)| {
            evaluation.proved().is_none() && band.contains(&evaluation.chances().win)
        });
        let (count, said, won) =
            estimates.fold((0u32, 0u32, 0u32), |(count, said, won), (evaluation, truth)| {
                (
                    count + 1,
                    said + u32::from(evaluation.chances().win),
                    won + u32::from(*truth == Outcome::Win),
                )
            });
        if count > 0 {
            let (said, won) =
                (f64::from(said) / 10.0 / f64::from(count), 100.0 * f64::from(won) / f64::from(count));
            println!("  {count} moves given {said:.1}% to win: {won:.1}% do");
        }
    }
}
