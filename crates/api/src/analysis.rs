//! Analysis and reviews.

use merels_coach::{Analysis, Coach, Explored, Judgement, Oracle, Variation};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec, Remark, Stop};

/// The most nodes that one request may ask for.
const MOST_NODES: u32 = 8_000_000;
/// The nodes that put in order the moves that the tables find equally good.
const ORDERING_NODES: u64 = 30_000;
/// The most moves that one request judges.
const MOST_JUDGED: usize = 8;

#[derive(Deserialize, TS)]
pub struct Analyse {
    pub game: GameSpec,
    pub nodes: u32,
}

/// A part of a review, which goes from a game's end to its start.
#[derive(Deserialize, TS)]
pub struct Review {
    /// The game, up to the last move to judge.
    pub game: GameSpec,
    /// The best line of the judgement that the part before gave last, if there was one.
    pub after: Option<Variation>,
    /// How many moves to judge.
    pub plies: usize,
}

/// One move of a review.
#[derive(Serialize, TS)]
pub struct Reviewed {
    pub judgement: Judgement,
    /// What is said of it, if it is a mistake.
    pub remark: Option<Remark>,
}

pub fn analyse(Analyse { game, nodes }: Analyse, context: &Context, stop: Stop) -> Result<Analysis, Error> {
    Ok(context.coach(stop).analyse(&game.replay()?, nodes.min(MOST_NODES).into(), usize::MAX))
}

pub fn prove(spec: GameSpec, context: &Context, stop: Stop) -> Result<Option<Analysis>, Error> {
    let coach = context.coach(stop).with_tables(Some(context.tables_for(&spec.rules)?));
    let analysis = coach.analyse(&spec.replay()?, ORDERING_NODES, usize::MAX);
    Ok(analysis.lines.iter().all(|line| line.evaluation.is_proved()).then_some(analysis))
}

pub fn explore(spec: GameSpec, context: &Context, stop: Stop) -> Result<Vec<Explored>, Error> {
    let tables = context.tables_for(&spec.rules).ok().map(|tables| tables as &dyn Oracle);
    Ok(context.coach(stop).with_tables(tables).explore(&spec.replay()?))
}

pub fn review(request: Review, context: &Context, stop: Stop) -> Result<Vec<Reviewed>, Error> {
    request.answer(context.coach(stop))
}

pub fn review_solved(request: Review, context: &Context, stop: Stop) -> Result<Vec<Reviewed>, Error> {
    let tables = context.tables_for(&request.game.rules)?;
    request.answer(context.coach(stop).with_tables(Some(tables)))
}

impl Review {
    fn answer(self, coach: Coach) -> Result<Vec<Reviewed>, Error> {
        let game = self.game.replay()?;
        let after = self.after.unwrap_or_else(|| coach.best_line(&game));
        let judgements = coach.review_knowing(game, after).take(self.plies.min(MOST_JUDGED));
        Ok(judgements
            .map(|judgement| Reviewed { remark: Remark::on_outcome(&judgement), judgement })
            .collect())
    }
}
