//! What lessons, puzzles and the coach ask.

use merels_coach::{Merit, Refutation};
use merels_rules::{Move, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec, Sentence, Stop};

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

/// A merit, and the words for it.
#[derive(Serialize, TS)]
pub struct Explained {
    pub merit: Merit,
    pub sentence: Sentence,
}

/// A refutation, and the words for its fault and its moves.
#[derive(Serialize, TS)]
pub struct Refuted {
    pub refutation: Refutation,
    pub fault: Option<Sentence>,
    pub answer: Option<Sentence>,
}

pub fn threats(spec: GameSpec, _: &Context, _: Stop) -> Result<Vec<Point>, Error> {
    let game = spec.replay()?;
    Ok(game.position().threats(game.rules(), !game.position().turn()).into_iter().collect())
}

pub fn explain(Explain { game, line }: Explain, _: &Context, _: Stop) -> Result<Option<Explained>, Error> {
    let merit = Merit::of(&game.replay()?, &line);
    Ok(merit.map(|merit| Explained { merit, sentence: Sentence::of_merit(merit, line[0]) }))
}

pub fn refute(request: Refute, context: &Context, stop: Stop) -> Result<Refuted, Error> {
    let Refute { game, tried, solution, answers } = request;
    let refuted =
        context.coach(stop).refute(&game.replay()?, tried, &solution, answers.into_iter().collect());
    let refutation = refuted.map_err(Error::Tried)?;
    let (fault, answer) = (
        refutation.fault.map(|fault| Sentence::of_fault(fault, tried)),
        Sentence::of_answer(&refutation.moves),
    );
    Ok(Refuted { refutation, fault, answer })
}
