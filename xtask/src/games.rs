//! Seeded games, as material for measuring.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use fastrand::Rng;
use merels_engine::{Engine, Knowledge, Level, Opponent};
use merels_rules::{BySide, Game, Move, Rules};

/// A game in which `choose` moves until it ends, has `plies` moves, or `choose` has none.
fn played(rules: Rules, plies: usize, mut choose: impl FnMut(&Game) -> Option<Move>) -> Game {
    let mut game = Game::new(rules);
    while game.moves().len() < plies
        && let Some(mv) = choose(&game)
    {
        game.play(mv).expect("the move is legal");
    }
    game
}

/// Random moves, up to `plies`.
pub fn random(rules: Rules, plies: usize, rng: &mut Rng) -> Game {
    played(rules, plies, |game| rng.choice(game.legal_moves()))
}

/// Two of the levels 3 to 6 play each other, up to `plies`.
pub fn between_middle_levels(rules: Rules, plies: usize, rng: &mut Rng) -> Game {
    between_levels(3..=6, rules, plies, rng)
}

/// Two of `levels` play each other, up to `plies`.
pub fn between_levels(levels: RangeInclusive<u8>, rules: Rules, plies: usize, rng: &mut Rng) -> Game {
    let levels = BySide::from_fn(|_| Level::new(rng.u8(levels.clone())).expect("the level exists"));
    between(levels.map(Opponent::from), rules, plies, rng.u64(..))
}

/// Two opponents play each other, up to `plies`.
pub fn between(players: BySide<Opponent>, rules: Rules, plies: usize, seed: u64) -> Game {
    let engine = Engine::new(Knowledge::embedded());
    played(rules, plies, |game| engine.choose(game, players[game.position().turn()], seed))
}

/// A game that is still going on after `plies`: once the board has some room, nobody captures.
pub fn endless(rules: Rules, plies: usize, rng: &mut Rng) -> Result<Game> {
    let mut wander = |game: &Game| {
        let mut moves = game.legal_moves();
        moves.retain(|&mv| {
            let after = game.position().play(&rules, mv);
            let may_capture = after.is_placing() || after.empty().len() < 10;
            (may_capture || mv.capture.is_none())
                && after.ending(&rules).is_none()
                && game.times_seen(&after) == 0
        });
        rng.choice(moves)
    };
    let mut tries = (0..1000).map(|_| played(rules, plies, &mut wander));
    tries.find(|game| game.moves().len() == plies).context("no game lasted that long")
}

/// A game's moves, with spaces between.
pub fn text(game: &Game) -> String {
    game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
