//! Finding lines in which one move alone keeps the outcome, turn after turn.

use anyhow::{Context, Result};
use merels_engine::{Knowledge, Limits, Search, TranspositionTable};
use merels_rules::{Game, Move, Outcome, Position, Rules};
use merels_tables::Prober;

use super::puzzle::Puzzle;

/// With no more empty points than this, a blockade may be near.
const CROWDED: u8 = 4;
/// The most moves that a puzzle asks for.
const MOST_ASKED: usize = 4;
/// With fewer legal moves than this, a position is no puzzle.
const LEAST_CHOICE: u32 = 3;
/// The nodes that choose among replies that the tables find equally good.
const REPLY_NODES: u64 = 2000;

/// The puzzles that start from the positions of a game.
pub fn puzzles_in(game: &Game, prober: &mut Prober) -> Result<Vec<Puzzle>> {
    let rules = *game.rules();
    let mut starts = Vec::new();
    for (before, &played) in game.positions().iter().zip(game.moves()) {
        // Blockades and flying are rare, so near them the moves that were not played are tried too.
        let faces_flyer = before.flies(&rules, !before.turn()) && !before.flies(&rules, before.turn());
        let is_rare = faces_flyer || before.empty().len() <= CROWDED;
        let moves = if is_rare { before.legal_moves(&rules) } else { vec![played] };
        starts.extend(moves.into_iter().map(|mv| before.play(&rules, mv)));
    }
    starts
        .into_iter()
        .filter(|start| start.ending(&rules).is_none() && start.count_moves(&rules) >= LEAST_CHOICE)
        .filter_map(|start| puzzle_from(Game::from_position(rules, start), prober).transpose())
        .collect()
}

/// Follows only-moves as far as they go, and keeps the line up to the solver's last capture or win.
fn puzzle_from(mut game: Game, prober: &mut Prober) -> Result<Option<Puzzle>> {
    let outcome = prober.outcome(game.position())?;
    let mut puzzle = None;
    for asked in 1..=MOST_ASKED {
        let Some(mv) = only_move(game.rules(), game.position(), outcome, prober)? else { break };
        game.play(mv)?;
        if game.ending().map_or(mv.capture.is_some(), |ending| ending.winner.is_some()) {
            puzzle = Some(Puzzle(game.clone(), outcome));
        }
        if game.ending().is_some() || asked == MOST_ASKED {
            break;
        }
        game.play(best_reply(&game, prober)?)?;
        if game.ending().is_some() {
            break;
        }
    }
    Ok(puzzle)
}

/// The one move that keeps the mover's `outcome`, a win or a draw, unless there are more.
fn only_move(rules: &Rules, from: &Position, outcome: Outcome, prober: &mut Prober) -> Result<Option<Move>> {
    let mut only = None;
    for mv in from.legal_moves(rules) {
        let after = from.play(rules, mv);
        let keeps = match outcome {
            Outcome::Win => prober.wins(from.turn(), &after)?,
            Outcome::Draw => !prober.wins(after.turn(), &after)?,
            Outcome::Loss => return Ok(None),
        };
        if keeps && only.replace(mv).is_some() {
            return Ok(None);
        }
    }
    Ok(only)
}

/// A reply that gives nothing away, and that holds out longest where the tables know the lengths.
fn best_reply(game: &Game, prober: &mut Prober) -> Result<Move> {
    let valued = prober.moves(game.position())?;
    let best: Vec<Move> =
        valued.iter().take_while(|each| each.value == valued[0].value).map(|each| each.mv).collect();
    let table = TranspositionTable::for_nodes(REPLY_NODES);
    let mut search = Search::new(Knowledge::embedded(), &table, game, &|| false);
    search.only(&best);
    search.run(Limits::nodes(REPLY_NODES), &mut |_| {}).best().context("a game that goes on has no move")
}
