//! The moving phase: one layer is swept, the two sides in turn, until nothing changes.
//!
//! Sweep `n` finds the wins in `n` of the attacker's moves, and then the positions in which the defender cannot
//! avoid those found so far. Only cubes whose inputs have changed are worked on.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use merels_rules::Rules;
use rayon::prelude::*;

use super::{
    changes::Changes,
    links::{Geometry, Goals, Links},
    release::Release,
    sweep::{Attacker, Defender, Setting},
};
use crate::{
    Error,
    keys::{key_count, keys},
    layer::{DigitRows, Layer, SolvedLayer, cube_rows},
};

/// Without plies the order is free, and a sweep takes the layer in parts, each of which already sees what those
/// before it have found. A part must still be worth sharing among cores.
const MOST_PARTS: usize = 64;
const FEWEST_IN_PART: usize = 128;

/// Solves the layer above `lower`, with its plies if `timed`. `on_sweep` hears the share of cubes still changing.
pub(super) fn solve_layer(
    rules: &Rules,
    layer: u8,
    lower: Option<SolvedLayer>,
    timed: bool,
    mut on_sweep: impl FnMut(f64),
) -> Result<SolvedLayer, Error> {
    let (mut sweeps, cubes) = (Sweeps::new(rules, layer, lower)?, key_count(layer));
    let parts = if timed { 1 } else { (cubes / FEWEST_IN_PART).clamp(1, MOST_PARTS) };
    let (mut sweep, mut first) = (0_u8, true);
    loop {
        for part in (0..parts).map(|part| cubes * part / parts..cubes * (part + 1) / parts) {
            let mut new_wins = sweeps.attack(sweep, part.clone())?;
            if first {
                new_wins.fill(Changes::Many);
            }
            sweeps.defend(sweep, part, new_wins);
        }
        let busy = sweeps.new_losses.iter().filter(|changes| !changes.is_empty()).count();
        if busy == 0 && sweep >= sweeps.setting.release.last() {
            return Ok(sweeps.solved);
        }
        on_sweep(busy as f64 / cubes as f64);
        (sweep, first) = (sweep.checked_add(timed.into()).ok_or(Error::TooDeep)?, false);
    }
}

struct Sweeps {
    setting: Setting,
    links: Links,
    solved: SolvedLayer,
    losses: Layer,
    winning_captures: Layer,
    /// For each cube, what its last turn added to `losses`.
    new_losses: Vec<Changes>,
}

impl Sweeps {
    fn new(rules: &Rules, layer: u8, lower: Option<SolvedLayer>) -> Result<Sweeps, Error> {
        Ok(Sweeps {
            setting: Setting::new(layer, Geometry::new(rules), Release::new(rules, layer, lower)?),
            links: Links::moving(rules, layer),
            solved: SolvedLayer::untimed(Layer::new(layer)?),
            losses: Layer::new(layer)?,
            winning_captures: Layer::new(layer)?,
            new_losses: vec![Changes::NONE; key_count(layer)],
        })
    }

    /// Finds the new wins of some cubes.
    fn attack(&mut self, sweep: u8, part: Range<usize>) -> Result<Vec<Changes>, Error> {
        let Sweeps { setting, links, solved, losses, winning_captures, new_losses } = self;
        solved.moves.widen(setting.layer, sweep)?;
        let wins = solved.wins.some_cubes_mut(part.clone());
        let digits = solved.moves.runs_mut(cube_rows(setting.layer), part.clone());
        let cubes = (part.clone(), wins, digits, &mut solved.longest[part]).into_par_iter();
        let attacker = || Attacker::new(setting, Goals { losses, winning_captures }, new_losses);
        let changes = cubes.map_init(attacker, |attacker, (cube, wins, digits, longest)| {
            let ones = digits.into_iter().enumerate().filter(|(place, _)| sweep >> place & 1 == 1);
            let marks: DigitRows = ones.map(|(_, digit)| digit).collect();
            let changes = dispatch!(Level::new(), simd => attacker.attack(simd, links.of(cube), wins, marks));
            if !changes.is_empty() {
                *longest = sweep;
            }
            changes
        });
        Ok(changes.collect())
    }

    /// Finds the new losses of some cubes, given their new wins.
    fn defend(&mut self, sweep: u8, part: Range<usize>, new_wins: Vec<Changes>) {
        let Sweeps { setting, solved, losses, winning_captures, new_losses, .. } = self;
        let (losses, captures) =
            (losses.some_cubes_mut(part.clone()), winning_captures.some_cubes_mut(part.clone()));
        let cubes = (part.clone(), new_wins, losses, captures, &mut new_losses[part]).into_par_iter();
        let defender = || Defender::new(setting, &solved.wins, sweep);
        cubes.for_each_init(defender, |defender, (cube, new_wins, losses, captures, changes)| {
            *changes = dispatch!(Level::new(), simd => defender.defend(simd, cube, new_wins, losses));
            if !changes.is_empty() {
                let most = setting.geometry.rules.pieces();
                setting.geometry.fold_captures(keys(setting.layer)[cube], most, losses, captures);
            }
        });
    }
}
