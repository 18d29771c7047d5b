//! Trying a move as a player makes it: the step first, then the capture.

use merels_rules::{Game, Illegal, Move};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, GameSpec, MOST_PLIES, View};

/// A move that may or may not be legal.
#[derive(Deserialize, TS)]
pub struct Attempt {
    pub game: GameSpec,
    /// A move, with or without its capture; or, while a capture is owed, just the point to take.
    pub input: String,
}

/// What came of an [`Attempt`].
#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Attempted {
    /// The move is whole, and the game has gone on.
    Played { r#move: Move, view: View },
    /// The move has closed a mill, and waits for its capture.
    Pending { r#move: Move, view: View },
    /// The move is illegal.
    Refused { illegal: Illegal },
    /// The input is not a move.
    Unreadable,
}

impl Attempt {
    pub fn answer(self) -> Result<Attempted, Error> {
        let mut game: Game = self.game.replay()?;
        if game.moves().len() == MOST_PLIES {
            return Err(Error::TooLong);
        }
        let Some(tried) = read(self.input.trim(), self.game.pending) else {
            return Ok(Attempted::Unreadable);
        };
        Ok(match game.play(tried) {
            Ok(()) => Attempted::Played { r#move: tried, view: View::new(&game, None) },
            Err(Illegal::MustCapture) => {
                Attempted::Pending { r#move: tried, view: View::new(&game, Some(tried)) }
            }
            Err(illegal) => Attempted::Refused { illegal },
        })
    }
}

fn read(input: &str, pending: Option<Move>) -> Option<Move> {
    let Some(step) = pending else {
        // People also leave out the dash: `d6d7`, `d6 d7`.
        let dashed =
            || input.split_at_checked(2).and_then(|(from, rest)| format!("{from}-{rest}").parse().ok());
        return input.parse().ok().or_else(dashed);
    };
    match input.trim_start_matches(['x', 'X', '×']).trim().parse() {
        Ok(point) => Some(step.taking(point)),
        Err(_) => read(input, None).filter(|whole| whole.step() == step),
    }
}
