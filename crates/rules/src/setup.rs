//! Unchecked positions, and what makes one impossible.

use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use crate::{Ban, BySide, PlacingMill, Point, PointSet, Position, Remake, Rules, Side, position::CROWDED};

/// A position that nobody has checked yet. It need not be reachable to be valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The pieces on the board.
    pub pieces: BySide<PointSet>,
    /// The pieces in hand.
    pub hands: BySide<u8>,
    /// The side to move.
    pub turn: Side,
    /// Plies since a placement or capture. Dropped unless the rules count them.
    pub quiet_plies: u8,
    /// Banned returns. Dropped unless the rules have them.
    pub bans: BySide<Option<Ban>>,
}

/// Why a set-up position is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "why", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("both sides have a piece on {point}")]
    Shared { point: Point },
    #[error("{side} has {count} pieces, board and hand together, but these rules give {most}")]
    TooMany { side: Side, count: u16, most: u8 },
    #[error("{side} has fewer than three pieces and is not to move, so the game would already have ended")]
    TooFew { side: Side },
    #[error("hands of {white} and {black} do not fit {turn} being to move")]
    Hands { turn: Side, white: u8, black: u8 },
    #[error("{side}'s banned return must start from a piece of its own, once the hands are empty")]
    Ban { side: Side },
}

impl Setup {
    /// A set-up with no quiet plies and no bans.
    #[inline]
    pub fn new(pieces: BySide<PointSet>, hands: BySide<u8>, turn: Side) -> Setup {
        Setup { pieces, hands, turn, quiet_plies: 0, bans: BySide::default() }
    }

    /// The position, if it is possible under `rules`.
    pub fn validate(self, rules: &Rules) -> Result<Position, SetupError> {
        let Setup { pieces, hands, turn, .. } = self;
        if let Some(point) = (pieces.white & pieces.black).first() {
            return Err(SetupError::Shared { point });
        }
        let bans = if rules.remake == Remake::Free { BySide::default() } else { self.bans };
        let placed = hands == BySide::default();
        for side in Side::BOTH {
            let count = u16::from(pieces[side].len()) + u16::from(hands[side]);
            if count > rules.pieces().into() {
                return Err(SetupError::TooMany { side, count, most: rules.pieces() });
            }
            if count < 3 && side != turn {
                return Err(SetupError::TooFew { side });
            }
            if bans[side].is_some_and(|ban| !placed || !pieces[side].contains(ban.from)) {
                return Err(SetupError::Ban { side });
            }
        }
        let hands_fit = match rules.placing_mill {
            PlacingMill::Capture => hands.black == hands.white + u8::from(turn == Side::Black),
            PlacingMill::Again => hands[turn] > 0 && (pieces.white | pieces.black).len() < CROWDED,
        };
        if !placed && !hands_fit {
            return Err(SetupError::Hands { turn, white: hands.white, black: hands.black });
        }
        let quiet_plies = if rules.ten_moves && placed { self.quiet_plies } else { 0 };
        Ok(Position { pieces, hands, turn, quiet_plies, bans })
    }
}

impl From<&Position> for Setup {
    fn from(&Position { pieces, hands, turn, quiet_plies, bans }: &Position) -> Setup {
        Setup { pieces, hands, turn, quiet_plies, bans }
    }
}
