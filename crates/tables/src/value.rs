//! Proved values, which say what is known and no more.

use std::{cmp::Ordering, fmt};

use merels_rules::{Move, Outcome};

/// An outcome with the plies to the end of the game, the winner hurrying and the loser holding out.
///
/// The plies are `None` while pieces are in hand, and in tables solved for outcomes only. Repetitions already
/// played are not part of a value. Better is greater: a quick win is best and a quick loss worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A loss, in this many plies if known.
    Loss(Option<u16>),
    /// A draw.
    Draw,
    /// A win, in this many plies if known.
    Win(Option<u16>),
}

impl Value {
    pub(crate) fn new(outcome: Outcome, plies: Option<u16>) -> Value {
        match outcome {
            Outcome::Loss => Value::Loss(plies),
            Outcome::Draw => Value::Draw,
            Outcome::Win => Value::Win(plies),
        }
    }

    /// Win, draw or loss.
    pub fn outcome(self) -> Outcome {
        match self {
            Value::Loss(_) => Outcome::Loss,
            Value::Draw => Outcome::Draw,
            Value::Win(_) => Outcome::Win,
        }
    }

    /// The plies to the end, where known. A draw has none.
    pub fn plies(self) -> Option<u16> {
        match self {
            Value::Loss(plies) | Value::Win(plies) => plies,
            Value::Draw => None,
        }
    }

    /// The value, for its maker, of the move that leads to a position of this value.
    #[must_use]
    pub fn before_move(self) -> Value {
        Value::new(!self.outcome(), self.plies().map(|plies| plies + 1))
    }
}

impl Ord for Value {
    /// An unknown length counts as longer than any known.
    fn cmp(&self, other: &Value) -> Ordering {
        let rank = |value: &Value| {
            let plies = value.plies().map_or(i32::MAX, i32::from);
            (value.outcome(), if value.outcome() == Outcome::Win { -plies } else { plies })
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    /// `W`, `D` or `L`, then the plies where known: `W 25`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.outcome() {
            Outcome::Loss => "L",
            Outcome::Draw => "D",
            Outcome::Win => "W",
        })?;
        self.plies().map_or(Ok(()), |plies| write!(f, " {plies}"))
    }
}

/// A legal move and what it is worth to its maker. The plies count the move itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue {
    /// The move.
    pub mv: Move,
    /// Its value.
    pub value: Value,
}
