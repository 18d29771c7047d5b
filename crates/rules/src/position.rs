//! A position, and how a move changes it.

use crate::{BySide, Move, PlacingMill, Point, PointSet, Remake, Rules, Side};

/// Under `placing-mill=again`, placing ends when this many pieces stand.
pub(crate) const CROWDED: u8 = 22;

/// A return that its owner may not make on the next move, if it would close a mill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ban {
    /// Where the piece stands.
    pub from: Point,
    /// The point that it has just left.
    pub to: Point,
}

/// A valid position. It has no history, and its methods must be given the rules that it was made under.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pieces: BySide<PointSet>,
    pub(crate) hands: BySide<u8>,
    pub(crate) turn: Side,
    pub(crate) quiet_plies: u8,
    pub(crate) bans: BySide<Option<Ban>>,
}

impl Position {
    /// The empty board, with White to move.
    pub fn start(rules: &Rules) -> Position {
        Position {
            pieces: BySide::default(),
            hands: BySide::from_fn(|_| rules.pieces()),
            turn: Side::White,
            quiet_plies: 0,
            bans: BySide::default(),
        }
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A side's pieces on the board.
    #[inline]
    pub fn pieces(&self, side: Side) -> PointSet {
        self.pieces[side]
    }

    /// The number of pieces that a side has yet to place.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        self.hands[side]
    }

    /// The pieces in both hands together.
    #[inline]
    pub fn in_hands(&self) -> u8 {
        self.hands.white + self.hands.black
    }

    /// The number of a side's pieces, board and hand together.
    #[inline]
    pub fn material(&self, side: Side) -> u8 {
        self.pieces[side].len() + self.hands[side]
    }

    /// The points with no piece.
    #[inline]
    pub fn empty(&self) -> PointSet {
        !(self.pieces.white | self.pieces.black)
    }

    /// The owner of the piece on `point`.
    pub fn side_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].contains(point))
    }

    /// Plies since the last placement or capture, up to 255. Counted only under `ten-moves=on`.
    #[inline]
    pub fn quiet_plies(&self) -> u8 {
        self.quiet_plies
    }

    /// The return that a side may not make on its next move.
    #[inline]
    pub fn ban(&self, side: Side) -> Option<Ban> {
        self.bans[side]
    }

    /// Whether the side to move places a piece.
    #[inline]
    pub fn is_placing(&self) -> bool {
        self.hands[self.turn] > 0
    }

    /// Whether a side may move to any empty point.
    #[inline]
    pub fn flies(&self, rules: &Rules, side: Side) -> bool {
        self.hands[side] == 0 && self.pieces[side].len() <= rules.flying.most_pieces()
    }

    /// The board, hands and side to move in 57 bits: equal keys are a repetition. Bans and quiet plies are
    /// not part of it.
    #[inline]
    pub fn key(&self) -> u64 {
        u64::from(self.pieces.white.bits())
            | u64::from(self.pieces.black.bits()) << 24
            | u64::from(self.hands.white) << 48
            | u64::from(self.hands.black) << 52
            | (self.turn as u64) << 56
    }

    /// Whether the mover's `step` completes a line. Its capture is ignored.
    #[inline]
    pub fn closes_mill(&self, rules: &Rules, step: Move) -> bool {
        rules.board().closing_points(self.pieces[self.turn] - step.from.into()).contains(step.to)
    }

    /// The position after a legal move. Under `placing-mill=again` the same side may be to move.
    ///
    /// The move is not checked: that is for [`Position::check`], or use a [`Game`](crate::Game).
    #[inline]
    #[must_use]
    pub fn play(&self, rules: &Rules, mv: Move) -> Position {
        let (us, them) = (self.turn, !self.turn);
        let mut next = Position { turn: them, quiet_plies: 0, ..*self };
        next.pieces[us] = (self.pieces[us] - mv.from.into()).with(mv.to);
        next.pieces[them] -= mv.capture.into();
        match mv.from {
            None => {
                next.hands[us] = self.hands[us].saturating_sub(1);
                if rules.placing_mill == PlacingMill::Again {
                    next.pass_placing_turn(us, self.closes_mill(rules, mv));
                }
            }
            Some(from) => {
                if rules.ten_moves && mv.capture.is_none() {
                    next.quiet_plies = self.quiet_plies.saturating_add(1);
                }
                if rules.remake != Remake::Free {
                    next.bans[us] =
                        self.bans_return(rules, from, mv).then_some(Ban { from: mv.to, to: from });
                    next.bans[them] = self.bans[them].filter(|ban| mv.capture != Some(ban.from));
                }
            }
        }
        next
    }

    /// Settles who moves after `placer` has placed under `placing-mill=again`.
    fn pass_placing_turn(&mut self, placer: Side, closed_mill: bool) {
        if (!self.empty()).len() >= CROWDED {
            self.hands = BySide::default();
        } else if self.hands[placer] > 0 && (closed_mill || self.hands[!placer] == 0) {
            self.turn = placer;
        }
    }

    #[inline]
    fn bans_return(&self, rules: &Rules, from: Point, mv: Move) -> bool {
        rules.board().in_mills(self.pieces[self.turn]).contains(from)
            && (rules.remake == Remake::NoReturn || self.closes_mill(rules, mv))
    }
}
