//! `cargo xtask quiz`: how often a search gives away a win or a draw, and how true its chances are.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use merels_engine::{Engine, Knowledge, MoverEvaluation, Outcome};
use merels_rules::{Game, Move, Position, Rules};
use merels_tables::Tablebase;
use rayon::prelude::*;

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
    /// The positions to ask about
    #[arg(long, default_value_t = 2000)]
    positions: usize,
    /// The source of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const STAGES: [&str; 4] = ["early", "middle", "late", "moving"];

/// A position that is not lost, in which at least half of the moves give something away.
struct Question {
    position: Position,
    stage: usize,
    moves: Vec<(Move, Outcome)>,
}

impl Quiz {
    pub fn run(self) -> Result<()> {
        let knowledge = match &self.data {
            Some(path) => &crate::engine_data::read(path)?,
            None => Knowledge::embedded(),
        };
        let questions = self.questions()?;
        for &nodes in &self.nodes {
            let answer = |question: &Question| {
                let line = Engine::new(knowledge)
                    .analyse(&Game::from_position(self.rules, question.position), nodes, 1)
                    .lines
                    .remove(0);
                let truth =
                    question.moves.iter().find(|(mv, _)| *mv == line.moves[0]).expect("the move is legal").1;
                (line.evaluation, truth)
            };
            let answers: Vec<(MoverEvaluation, Outcome)> = questions.par_iter().map(answer).collect();
            report_errors(nodes, &questions, &answers);
            report_chances(&answers);
        }
        Ok(())
    }

    /// Questions from games between careless players that use no network, in equal numbers from each stage.
    fn questions(&self) -> Result<Vec<Question>> {
        let (tables, mut rng) = (Tablebase::open(&self.tables, &self.rules)?, Rng::with_seed(self.seed));
        let mut questions: Vec<Question> = Vec::new();
        for stage in 0..STAGES.len() {
            let wanted = self.positions * (stage + 1) / STAGES.len();
            while questions.len() < wanted {
                let candidates: Vec<Position> =
                    (0..1000).filter_map(|_| self.candidate(stage, &mut rng)).collect();
                let moves = |position: &Position| position.legal_moves(&self.rules).into_iter();
                let children = candidates
                    .iter()
                    .flat_map(|position| moves(position).map(|mv| position.play(&self.rules, mv)));
                let mut outcomes = tables.outcomes(&children.collect::<Vec<_>>())?.into_iter().flatten();
                for position in candidates {
                    let moves: Vec<_> =
                        moves(&position).zip(outcomes.by_ref().map(|outcome| !outcome)).collect();
                    let question = Question { position, stage, moves };
                    if 2 * question.moves.iter().filter(|(_, outcome)| *outcome == question.value()).count()
                        <= question.moves.len()
                    {
                        questions.push(question);
                    }
                }
            }
            questions.truncate(wanted);
        }
        Ok(questions)
    }

    fn candidate(&self, stage: usize, rng: &mut Rng) -> Option<Position> {
        let (nothing, mut game) = (Knowledge::default(), Game::new(self.rules));
        let third = usize::from(self.rules.pieces()) * 2 / 3;
        let plies = rng.usize(
            [third / 2..third, third..2 * third, 2 * third..3 * third, 3 * third..7 * third][stage].clone(),
        );
        while game.moves().len() < plies {
            let careless = game.moves().len() < 5 || rng.u8(..4) == 0;
            let (nodes, lines) = if careless { (0, 16) } else { (150, 1) };
            game.play(rng.choice(Engine::new(&nothing).analyse(&game, nodes, lines).lines)?.moves[0]).ok()?;
        }
        game.ending().is_none().then(|| *game.position())
    }
}

impl Question {
    fn value(&self) -> Outcome {
        self.moves.iter().map(|&(_, outcome)| outcome).max().unwrap_or(Outcome::Loss)
    }
}

fn report_errors(nodes: u64, questions: &[Question], answers: &[(MoverEvaluation, Outcome)]) {
    let mut errors = [0; STAGES.len()];
    for (question, &(_, truth)) in questions.iter().zip(answers) {
        errors[question.stage] += usize::from(truth != question.value());
    }
    let rate = 100.0 * errors.iter().sum::<usize>() as f64 / questions.len() as f64;
    let stages: Vec<String> =
        STAGES.iter().zip(errors).map(|(stage, errors)| format!("{stage} {errors}")).collect();
    println!("{nodes} nodes: {rate:.2}% errors in {} positions ({})", questions.len(), stages.join(", "));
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
