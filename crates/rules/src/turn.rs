//! Numbering moves.

use serde::Serialize;
use ts_rs::TS;

use crate::Side;

/// Who made a move, and the number that a record gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Turn {
    /// Who made it.
    pub side: Side,
    /// It counts from 1, and rises each time that the turn passes to White.
    pub number: u32,
}

impl Turn {
    /// The turn of `side` that follows `last`, or opens the game.
    pub fn after(last: Option<Turn>, side: Side) -> Turn {
        let rises = |last: Turn| last.side == Side::Black && side == Side::White;
        Turn { side, number: last.map_or(1, |last| last.number + u32::from(rises(last))) }
    }
}
