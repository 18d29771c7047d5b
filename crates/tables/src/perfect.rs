//! The choice of the Perfect level.

use std::cmp::Reverse;

use merels_rules::{Game, Move, Position};

use crate::{Error, MoveValue, Outcome, Prober, Tablebase, Value, finish};

impl Tablebase {
    /// The move of a player that never errs; `None` once the game is over. The seed picks among equal moves.
    pub fn perfect_move(&self, game: &Game, seed: u64) -> Result<Option<Move>, Error> {
        Ok(self.perfect_moves(game, seed)?.first().copied())
    }

    /// The moves from which that player may choose, in an order set by the seed.
    ///
    /// It keeps the position's value. When winning it makes progress, and steers clear of positions that would
    /// now stand for the third time. When drawn or lost it leaves the opponent the most replies that give value
    /// away, and when lost it takes any draw by repetition that is on offer.
    ///
    /// In a very long win, tables without plies cannot tell which quiet moves make progress, so a search should pick
    /// among them.
    pub fn perfect_moves(&self, game: &Game, seed: u64) -> Result<Vec<Move>, Error> {
        if !game.rules().plays_like(self.rules()) {
            return Err(Error::OtherRules { game: *game.rules(), tables: *self.rules() });
        }
        if game.ending().is_some() {
            return Ok(Vec::new());
        }
        let mut prober = self.prober();
        let mut moves = prober.moves(game.position())?;
        fastrand::Rng::with_seed(seed).shuffle(&mut moves);
        for valued in &mut moves {
            if game.would_repeat(&game.position().play(game.rules(), valued.mv)) {
                valued.value = Value::Draw;
            }
        }
        let best = moves.iter().map(|valued| valued.value.outcome()).max();
        moves.retain(|valued| Some(valued.value.outcome()) == best);
        if best == Some(Outcome::Win) {
            finish::choose(&mut prober, game, &moves)
        } else {
            most_testing(&mut prober, game, &moves).map(Vec::from_iter)
        }
    }
}

/// Of the moves that do not lose at once, the one with the most wrong replies, then with the fewest right ones, then
/// the one that holds out longest.
fn most_testing(prober: &mut Prober, game: &Game, moves: &[MoveValue]) -> Result<Option<Move>, Error> {
    let mut ranked = Vec::new();
    for &MoveValue { mv, value } in moves {
        let after = game.position().play(game.rules(), mv);
        let replies = if game.would_repeat(&after) { Vec::new() } else { after.legal_moves(game.rules()) };
        let (mut wrong, mut survives) = (0, true);
        for next in replies.iter().map(|&reply| after.play(game.rules(), reply)) {
            wrong += usize::from(improves(prober, game, value.outcome(), &next)?);
            survives &= next.ending(game.rules()).is_none_or(|ending| ending.winner != Some(after.turn()));
        }
        ranked.push(((survives, wrong, Reverse(replies.len() - wrong), value), mv));
    }
    Ok(ranked.into_iter().max_by_key(|&(rank, _)| rank).map(|(_, mv)| mv))
}

/// Whether `position`, two plies on, is better than `outcome` for the side to move in the game.
fn improves(prober: &mut Prober, game: &Game, outcome: Outcome, position: &Position) -> Result<bool, Error> {
    let us = game.position().turn();
    Ok(match outcome {
        _ if game.would_repeat(position) => outcome == Outcome::Loss,
        Outcome::Loss => !prober.wins(!us, position)?,
        _ => prober.wins(us, position)?,
    })
}
