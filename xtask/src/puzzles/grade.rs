//! Measuring difficulty on a ladder of solvers that look ever further ahead.
//!
//! They judge by the hand-crafted evaluation, as people do. The network would see a deep move at a glance.

use fastrand::Rng;
use merels_engine::{Knowledge, Limits, Search, TranspositionTable};
use merels_rules::Game;

use super::puzzle::Puzzle;

/// The nodes that each solver spends on a move. Below the first stands one that guesses.
const LADDER: [u64; 8] = [1, 60, 150, 400, 1000, 2500, 6000, 15_000];
/// How often each solver tries each move.
const TRIES: u32 = 6;
/// The most by which a solver overrates a move: a third of a piece.
const NOISE: i32 = 100;
const EASIEST: f64 = 500.0;
/// What a solver that always fails adds to the rating.
const RUNG: f64 = 200.0;

/// The puzzle's rating; `None` if even the best solver mostly fails, since then its point is out of sight.
pub fn rating(puzzle: &Puzzle, rng: &mut Rng) -> Option<u16> {
    let mut chances = vec![puzzle.turns().map(|(game, _)| 1.0 / game.legal_moves().len() as f64).product()];
    // Once two solvers in a row never fail, those above them are taken not to.
    for nodes in LADDER {
        let settled = chances.ends_with(&[1.0, 1.0]);
        chances.push(if settled { 1.0 } else { chance_to_solve(puzzle, nodes, rng) });
    }
    let failures: f64 = chances.iter().map(|chance| 1.0 - chance).sum();
    (chances[LADDER.len()] >= 0.5).then(|| ((EASIEST + RUNG * failures) / 10.0).round() as u16 * 10)
}

fn chance_to_solve(puzzle: &Puzzle, nodes: u64, rng: &mut Rng) -> f64 {
    let knowledge = Knowledge::default();
    let mut guess = |game: &Game| {
        let table = TranspositionTable::for_nodes(nodes);
        let mut search = Search::unaided(&knowledge, &table, game, &|| false);
        search.favour(|_| rng.i32(0..=NOISE));
        search.run(Limits::nodes(nodes), &mut |_| {}).best()
    };
    let found =
        puzzle.turns().map(|(game, line)| (0..TRIES).filter(|_| guess(&game) == Some(line[0])).count());
    found.map(|found| found as f64 / f64::from(TRIES)).product()
}
