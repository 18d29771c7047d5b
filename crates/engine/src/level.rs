//! The ladder of playing strengths.

use std::{fmt, str::FromStr};

use thiserror::Error;

use self::Learning::{HandCrafted, Nnue, Openings};
use crate::score::Score;

/// A playing strength from 1 to 8. It is set by nodes and chance, so it is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level plays.
pub(crate) struct Style {
    pub name: &'static str,
    /// The nodes that it searches for a move.
    pub nodes: u64,
    /// The most by which it overrates a move.
    pub noise: Score,
    /// On how many moves in a hundred it follows its own plans and forgets the opponent's.
    pub oversights: u8,
    pub learning: Learning,
}

/// How much of the engine's data a level uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Learning {
    HandCrafted,
    Nnue,
    /// The networks, and the opening table too.
    Openings,
}

const STYLES: [Style; Level::COUNT as usize] = [
    Style { name: "Beginner", nodes: 1, noise: 300, oversights: 72, learning: HandCrafted },
    Style { name: "Learner", nodes: 1, noise: 240, oversights: 25, learning: HandCrafted },
    Style { name: "Casual", nodes: 30, noise: 150, oversights: 4, learning: HandCrafted },
    Style { name: "Steady", nodes: 1, noise: 1750, oversights: 5, learning: Nnue },
    Style { name: "Club", nodes: 60, noise: 630, oversights: 4, learning: Nnue },
    Style { name: "Expert", nodes: 1100, noise: 260, oversights: 2, learning: Nnue },
    Style { name: "Master", nodes: 5000, noise: 155, oversights: 0, learning: Nnue },
    Style { name: "Champion", nodes: 200_000, noise: 30, oversights: 0, learning: Openings },
];

/// A number or text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a level from 1 to {count}", count = Level::COUNT)]
pub struct LevelError(pub String);

impl Level {
    /// The number of levels.
    pub const COUNT: u8 = 8;
    /// The highest level.
    pub const STRONGEST: Level = Level(Level::COUNT);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level, LevelError> {
        if (1..=Level::COUNT).contains(&number) {
            Ok(Level(number))
        } else {
            Err(LevelError(number.to_string()))
        }
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..=Level::COUNT).map(Level)
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        self.style().name
    }

    /// Whether its play depends on the engine's [`Knowledge`](crate::Knowledge).
    pub fn uses_knowledge(self) -> bool {
        self.style().learning != HandCrafted
    }

    pub(crate) fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0 - 1)]
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        Level::new(text.trim().parse().map_err(|_| LevelError(text.to_owned()))?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
