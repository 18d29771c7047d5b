//! A result from one side's view.

use std::ops;

use serde::{Deserialize, Serialize};

use crate::{Ending, Side};

/// What a game comes to for one side. Better is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The other side wins.
    Loss,
    /// Neither side does.
    Draw,
    /// This side wins.
    Win,
}

impl Outcome {
    /// What a finished game means for `side`.
    pub fn of_ending(ending: Ending, side: Side) -> Outcome {
        ending
            .winner
            .map_or(Outcome::Draw, |winner| if winner == side { Outcome::Win } else { Outcome::Loss })
    }
}

impl ops::Not for Outcome {
    type Output = Outcome;

    /// The same result for the other side.
    fn not(self) -> Outcome {
        match self {
            Outcome::Loss => Outcome::Win,
            Outcome::Draw => Outcome::Draw,
            Outcome::Win => Outcome::Loss,
        }
    }
}
