//! Why one move is worse than another, with the lines that show it.

use merels_rules::{Game, Move};
use serde::Serialize;
use ts_rs::TS;

use crate::{Fault, Merit, Refutation, story::shortest_showing};

/// The fewest plies of a better line that are shown.
const BETTER_PLIES: usize = 8;

/// What was wrong with a move, and what was better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Explanation {
    /// The play after the move, as far as it takes to show the fault.
    pub punishment: Vec<Move>,
    /// Why the move is bad, if the punishment shows that plainly.
    pub fault: Option<Fault>,
    /// The best move and the play after it, at least as far as it takes to show the merit.
    pub better: Vec<Move>,
    /// Why the best move is good, if that line shows it plainly and the fault has not said it.
    pub merit: Option<Merit>,
}

impl Explanation {
    /// What two lines from the current position of `game` show of their first moves.
    pub fn of(game: &Game, played: &[Move], best: &[Move]) -> Explanation {
        let Refutation { moves: punishment, fault } = Refutation::of(game, played, best);
        let better = shortest_showing(best, BETTER_PLIES, |line| Merit::of(game, line)).to_vec();
        let merit = Merit::of(game, &better).filter(|&merit| !fault.is_some_and(|fault| fault.covers(merit)));
        Explanation { punishment, fault, better, merit }
    }
}
