//! The numbered playing strengths.

use std::{fmt, str::FromStr};

use thiserror::Error;

use crate::Opponent;

/// A playing strength from 1 to 8. Each is one of the [`Opponent`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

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
}

impl From<Level> for Opponent {
    fn from(Level(number): Level) -> Opponent {
        use Opponent::*;
        [Mouse, Tortoise, Crab, Warthog, Fox, Python, Owl, Lion][usize::from(number - 1)]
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
