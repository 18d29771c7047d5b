//! `cargo xtask reviews`: how well a review without tables finds the moves that changed a game's outcome.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use merels_coach::{Change, Coach, Mistake};
use merels_engine::Knowledge;
use merels_rules::{Game, Outcome, Rules};
use merels_tables::Tablebase;
use rayon::prelude::*;

use crate::games;

const MOST_PLIES: usize = 120;

/// Review fresh games between levels 3 to 6 with the engine, and compare its marks with the solved tables
#[derive(Args)]
pub struct Reviews {
    /// The folder of solved tables
    #[arg(long)]
    tables: PathBuf,
    #[arg(long, default_value = "twelve")]
    rules: Rules,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The first game's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// What is said of one move.
struct Verdict {
    marked: bool,
    real: bool,
    explained: bool,
}

impl Reviews {
    pub fn run(self) -> Result<()> {
        let tables = Tablebase::open(&self.tables, &self.rules)?;
        let play = |seed| games::between_middle_levels(self.rules, MOST_PLIES, &mut Rng::with_seed(seed));
        let seeds = (self.seed..self.seed + self.games).into_par_iter();
        let games: Vec<Vec<Verdict>> =
            seeds.map(|seed| verdicts(&tables, &play(seed))).collect::<Result<_>>()?;
        let count =
            |test: fn(&Verdict) -> bool| games.iter().flatten().filter(|verdict| test(verdict)).count();
        let (real, marked, found) =
            (count(|it| it.real), count(|it| it.marked), count(|it| it.real && it.marked));
        let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
        println!("{} games of {} moves, of which {real} changed the outcome", self.games, count(|_| true));
        println!("Found: {found} of those {real} ({:.1}%)", percent(found, real));
        println!("Real: {found} of the {marked} marked ({:.1}%)", percent(found, marked));
        println!("With a reason: {:.1}% of those marked", percent(count(|it| it.explained), marked));
        Ok(())
    }
}

fn verdicts(tables: &Tablebase, game: &Game) -> Result<Vec<Verdict>> {
    let mut prober = tables.prober();
    let mut outcomes: Vec<Outcome> =
        game.positions().iter().map(|position| prober.outcome(position)).collect::<Result<_, _>>()?;
    // The tables know nothing of repetition.
    if let Some(ending) = game.ending() {
        outcomes[game.moves().len()] = Outcome::of_ending(ending, game.position().turn());
    }
    let coach = Coach::new(Knowledge::embedded());
    let judged = coach.review(game).zip(outcomes.windows(2).rev());
    let verdicts = judged.map(|(judgement, around)| Verdict {
        marked: judgement.mistake.is_some(),
        real: Change::between(around[0], !around[1]).is_some(),
        explained: judgement.mistake.is_some_and(|Mistake { explanation, .. }| {
            explanation.fault.is_some() || explanation.merit.is_some()
        }),
    });
    Ok(verdicts.collect())
}
