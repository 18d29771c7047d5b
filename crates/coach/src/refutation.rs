//! Showing why a wrong try fails, where the right line is known.

use merels_rules::{Game, Illegal, Move};
use serde::Serialize;
use ts_rs::TS;

use crate::{Coach, Fault};

/// How many plies after the try are played out, if they lead to a capture.
const SHOWN_PLIES: usize = 5;
/// The nodes that choose among captures.
const CAPTURE_NODES: u64 = 30_000;

/// The engine's answer to a wrong try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Refutation {
    /// The play after the try: up to the opponent's capture if that comes soon, and else the reply alone.
    pub moves: Vec<Move>,
    /// Why the try is bad, if the play after it shows that plainly.
    pub fault: Option<Fault>,
}

impl Coach<'_> {
    /// Answers the move `tried` from the current position of `game`, where the line `solution` is better.
    pub fn refute(&self, game: &Game, tried: Move, solution: &[Move]) -> Result<Refutation, Illegal> {
        let mut after = game.clone();
        after.play(tried)?;
        let (side, best) = (after.position().turn(), self.best_line(&after));
        // The engine may put off a capture that will keep, but a learner should see it at once.
        let mut captures = after.legal_moves();
        captures.retain(|reply| reply.capture.is_some());
        let plainest = self.best_of(&after, &captures, CAPTURE_NODES);
        let mut moves = plainest
            .filter(|line| line.prospect.outcome(side) >= best.prospect.outcome(side))
            .unwrap_or(best)
            .moves;
        let fault = Fault::of(game, &[&[tried], &moves[..]].concat(), solution);
        let capture = (0..moves.len().min(SHOWN_PLIES)).step_by(2).find(|&ply| moves[ply].capture.is_some());
        moves.truncate(capture.unwrap_or(0) + 1);
        Ok(Refutation { moves, fault })
    }
}
