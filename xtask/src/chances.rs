//! `cargo xtask chances`: learns practical chances, and a game's strength, from games between the ladder's opponents.

mod fit;

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use merels_coach::{Strength, practical::chance_inputs};
use merels_engine::{Knowledge, Opponent};
use merels_rules::{BySide, Game, Preset, Rules};
use rayon::prelude::*;

use crate::{games, workspace};

const MOST_PLIES: usize = 200;
/// How many rungs apart two players may stand. Their game counts as one of their mean strength.
const SPREAD: usize = 7;
/// The positions that are taken from a game, on average, while placing and after.
const TAKEN: (f32, f32) = (8.0, 4.0);

/// Remake data/practical from games between the ladder's opponents
#[derive(Args)]
pub struct Chances {
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    /// The source of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A game and its players' mean strength. The strongest think long, so they play fewer games.
fn play(rng: &mut Rng) -> (Game, Strength) {
    let rules =
        if rng.u8(..10) < 6 { Rules::default() } else { Preset::ALL[rng.usize(..Preset::ALL.len())].rules() };
    let top = match rng.u8(..100) {
        0 => Opponent::Owl,
        1..=4 => Opponent::Python,
        _ => Opponent::Fox,
    } as usize;
    let first = if top > Opponent::Fox as usize { top - rng.usize(..2) } else { rng.usize(..=top) };
    let spread = if first > Opponent::Fox as usize { 2 } else { SPREAD };
    let mut pair = [first, rng.usize(first.saturating_sub(spread)..=top.min(first + spread))]
        .map(|rung| Opponent::ALL[rung]);
    rng.shuffle(&mut pair);
    let [white, black] = pair;
    let game = games::between(BySide { white, black }, rules, MOST_PLIES, rng.u64(..));
    (game, Strength((white.rating() + black.rating()) / 2))
}

impl Chances {
    pub fn run(self) -> Result<()> {
        let (sh, knowledge) = (workspace::shell()?, Knowledge::embedded());
        let samples = |round: u64| {
            let mut rng = Rng::with_seed(self.seed << 32 | round);
            let (game, strength) = play(&mut rng);
            let winner = game.ending().and_then(|ending| ending.winner);
            let positions = &game.positions()[..game.moves().len()];
            let placing = positions.iter().filter(|position| position.is_placing()).count();
            let rates = (TAKEN.0 / placing as f32, TAKEN.1 / (positions.len() - placing) as f32);
            let taken = positions
                .iter()
                .filter(|position| rng.f32() < if position.is_placing() { rates.0 } else { rates.1 });
            let chances: Vec<_> = taken
                .map(|position| {
                    let score = winner.map_or(0.5, |winner| f32::from(winner == position.turn()));
                    (chance_inputs(knowledge, game.rules(), position, strength), score)
                })
                .collect();
            // Strong games are few, and are repeated so that they are not taken for middling ones.
            let repeats = if strength.is_expert() { 4 } else { 1 };
            (chances, vec![(Strength::inputs(&game, knowledge), strength.share()); repeats])
        };
        let (chances, strengths): (Vec<_>, Vec<_>) = (0..self.games).into_par_iter().map(samples).unzip();
        let (chances, strength) = rayon::join(
            || fit::network("chances", &chances, 32, 12, self.seed),
            || fit::network("strength", &strengths, 8, 40, self.seed),
        );
        sh.write_file("data/practical/chances.bin", chances.to_bytes())?;
        Ok(sh.write_file("data/practical/strength.bin", strength.to_bytes())?)
    }
}
