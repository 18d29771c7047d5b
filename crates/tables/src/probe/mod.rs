//! Values of positions. The files hold only wins of the side to move; all else is a short search away.

mod blocks;
mod bulk;
#[cfg(test)]
mod tests;

use blocks::Blocks;
use merels_rules::{Move, Position, Rules, Side, TEN_MOVES_PLIES};

use crate::{Error, MoveValue, Outcome, Tablebase, Value, store::Part};

/// Answers questions from one thread, and keeps up to 48 MB of the blocks that it has unpacked.
pub struct Prober<'a> {
    tables: &'a Tablebase,
    rules: &'a Rules,
    blocks: Blocks<'a>,
    /// The moves still to be tried at each level of the search.
    untried: Vec<Move>,
}

impl<'a> Prober<'a> {
    pub(crate) fn new(tables: &'a Tablebase) -> Prober<'a> {
        Prober { tables, rules: tables.rules(), blocks: Blocks::new(tables), untried: Vec::new() }
    }

    /// The outcome for the side to move. It is cheaper than the [value](Prober::value).
    pub fn outcome(&mut self, position: &Position) -> Result<Outcome, Error> {
        if let Some(ending) = position.ending(self.rules) {
            return Ok(Outcome::of_ending(ending, position.turn()));
        }
        Ok(if self.wins(position.turn(), position)? {
            Outcome::Win
        } else if self.wins(!position.turn(), position)? {
            Outcome::Loss
        } else {
            Outcome::Draw
        })
    }

    /// The value for the side to move, with its plies if the game is over, or if hands are empty and the tables
    /// have them.
    pub fn value(&mut self, position: &Position) -> Result<Value, Error> {
        let outcome = self.outcome(position)?;
        self.with_plies(position, outcome)
    }

    /// Each legal move with its value for the side that makes it, the best first.
    pub fn moves(&mut self, position: &Position) -> Result<Vec<MoveValue>, Error> {
        if position.ending(self.rules).is_none() {
            self.check_scope(position)?;
        }
        let mut moves = Vec::new();
        for mv in position.legal_moves(self.rules) {
            moves.push(MoveValue { mv, value: self.value(&position.play(self.rules, mv))?.before_move() });
        }
        moves.sort_by_key(|valued| (std::cmp::Reverse(valued.value), valued.mv));
        Ok(moves)
    }

    /// Whether `side` can force a win, whoever is to move: half the work of an outcome.
    pub fn wins(&mut self, side: Side, position: &Position) -> Result<bool, Error> {
        if position.ending(self.rules).is_none() {
            self.check_scope(position)?;
        }
        self.untried.clear();
        self.search(side, position)
    }

    fn check_scope(&self, position: &Position) -> Result<(), Error> {
        if self.tables.folder.scope.covers(position) { Ok(()) } else { Err(Error::OutOfScope(*position)) }
    }

    fn search(&mut self, attacker: Side, position: &Position) -> Result<bool, Error> {
        if let Some(ending) = position.ending(self.rules) {
            return Ok(ending.winner == Some(attacker));
        }
        let (part, attacks) =
            (Part::Wins(self.tables.folder.scope.ply_of(position)), position.turn() == attacker);
        if attacks
            && self.tables.stores(part)
            && let Some(wins) = self.look_up(part, position)?
        {
            return Ok(wins);
        }
        let first = self.untried.len();
        position.for_each_move(self.rules, |mv| self.untried.push(mv));
        // Captures decide most often, but each of the defender's leads to another cube: those it tries last.
        self.untried[first..].sort_unstable_by_key(|mv| mv.capture.is_some() != attacks);
        let mut decided = false;
        for index in first..self.untried.len() {
            decided = self.search(attacker, &position.play(self.rules, self.untried[index]))? == attacks;
            if decided {
                break;
            }
        }
        self.untried.truncate(first);
        Ok(decided == attacks)
    }

    /// Whether the side to move wins, unless a ban that the tables do not hold may change that.
    fn look_up(&mut self, part: Part, position: &Position) -> Result<Option<bool>, Error> {
        // A win ends on its maker's move, so the first quiet ply costs it nothing.
        let left = position.plies_to_draw(self.rules).filter(|&left| left < TEN_MOVES_PLIES - 1);
        let banned = if left.is_none() { self.blocks.wins_under_ban(position)? } else { None };
        let wins = match (banned, left) {
            (Some(wins), _) => wins,
            (None, None) => self.blocks.wins(part, position)?,
            (None, Some(left)) => (1..=left.into()).contains(&self.stored_plies(Part::Counts, position)?),
        };
        // A ban can only hurt its owner.
        let us = position.turn();
        let is_sure =
            if wins { banned.is_some() || position.ban(us).is_none() } else { position.ban(!us).is_none() };
        Ok(is_sure.then_some(wins))
    }

    /// What falls with each ply of the quickest win, where the tables have it: the plies to the end or, under the
    /// ten-move count, to the next capture.
    pub(crate) fn distance(&mut self, winner: Side, position: &Position) -> Result<Option<u16>, Error> {
        let attacks = position.turn() == winner;
        if position.plies_to_draw(self.rules).is_none() || position.is_placing() {
            return Ok(self
                .with_plies(position, if attacks { Outcome::Win } else { Outcome::Loss })?
                .plies());
        }
        self.until_capture(winner, position, 1, |prober, won| prober.stored_plies(Part::Counts, won))
            .map(Some)
    }

    /// How late the solver found a win, where the tables have that in place of plies; 0 for a quick one. Until then the
    /// winner can force it to fall, or else force a capture.
    pub(crate) fn lateness(&mut self, winner: Side, position: &Position) -> Result<u16, Error> {
        if position.is_placing() || !self.tables.stores(Part::Quick) || !self.tables.stores(Part::Late) {
            return Ok(0);
        }
        self.until_capture(winner, position, 0, |prober, won| prober.blocks.lateness(won))
    }

    /// A figure of a won position that ends with the next capture. It is `stored` where the winner is to move and nobody
    /// has a ban, and elsewhere it is `per_ply` more than after the best move.
    fn until_capture(
        &mut self,
        winner: Side,
        position: &Position,
        per_ply: u16,
        stored: fn(&mut Self, &Position) -> Result<u16, Error>,
    ) -> Result<u16, Error> {
        let attacks = position.turn() == winner;
        if attacks && Side::BOTH.into_iter().all(|side| position.ban(side).is_none()) {
            return stored(self, position);
        }
        let mut figures = Vec::new();
        for mv in position.legal_moves(self.rules) {
            let after = position.play(self.rules, mv);
            if !attacks || self.wins(winner, &after)? {
                figures.push(if mv.capture.is_some() {
                    0
                } else {
                    self.until_capture(winner, &after, per_ply, stored)?
                });
            }
        }
        let next = if attacks { figures.iter().min() } else { figures.iter().max() };
        Ok(next.map_or(0, |figure| figure + per_ply))
    }

    /// The value of a position whose outcome is known.
    pub(crate) fn with_plies(&mut self, position: &Position, outcome: Outcome) -> Result<Value, Error> {
        let plies = match outcome {
            _ if position.ending(self.rules).is_some() => Some(0),
            _ if position.is_placing() || !self.tables.has_plies() => None,
            Outcome::Draw => None,
            Outcome::Win => Some(self.stored_plies(Part::Plies, position)?),
            Outcome::Loss => {
                let mut longest = 0;
                for mv in position.legal_moves(self.rules) {
                    longest = longest.max(self.stored_plies(Part::Plies, &position.play(self.rules, mv))?);
                }
                Some(longest + 1)
            }
        };
        Ok(Value::new(outcome, plies))
    }

    fn stored_plies(&mut self, part: Part, position: &Position) -> Result<u16, Error> {
        Ok((2 * u16::from(self.blocks.moves_to_win(part, position)?)).saturating_sub(1))
    }
}
