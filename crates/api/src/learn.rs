//! What lessons, puzzles and the coach ask.

use merels_coach::{Coach, Merit, Refutation};
use merels_rules::{Move, Point};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Context, Error, GameSpec, Stop};

#[derive(Deserialize, TS)]
pub struct Explain {
    pub game: GameSpec,
    /// A good move and the play after it.
    pub line: Vec<Move>,
}

#[derive(Deserialize, TS)]
pub struct Refute {
    pub game: GameSpec,
    pub tried: Move,
    /// The right move and the play after it.
    pub solution: Vec<Move>,
    /// The points on which the reply is to land, where a lesson's words name them.
    #[serde(default)]
    pub answers: Vec<Point>,
}

pub fn threats(spec: GameSpec, _: &Context, _: Stop) -> Result<Vec<Point>, Error> {
    let game = spec.replay()?;
    Ok(merels_coach::threats(game.rules(), game.position(), !game.position().turn()).into_iter().collect())
}

pub fn explain(Explain { game, line }: Explain, _: &Context, _: Stop) -> Result<Option<Merit>, Error> {
    Ok(Merit::of(&game.replay()?, &line))
}

pub fn refute(request: Refute, context: &Context, stop: Stop) -> Result<Refutation, Error> {
    let coach = Coach::new(context.knowledge).stopping(stop);
    let Refute { game, tried, solution, answers } = request;
    coach.refute(&game.replay()?, tried, &solution, answers.into_iter().collect()).map_err(Error::Tried)
}
