//! The moving phase: one layer is swept, the two sides in turn, until nothing changes.
//!
//! Sweep `n` finds the wins in `n` of the attacker's moves, and then the positions in which the defender cannot
//! avoid those found so far. Only cubes whose inputs have changed are worked on.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use merels_rules::TEN_MOVES_PLIES;
use rayon::prelude::*;

use super::{
    changes::Changes,
    links::{Geometry, Goals, Links},
    release::Release,
    sweep::{Attacker, Defender, Setting},
};
use crate::{
    Error,
    layer::{DigitRows, Layer, SolvedLayer, cube_rows},
    scope::{Counts, Scope},
};

/// Without plies the order is free, and a sweep takes the layer in parts, each of which already sees what those
/// before it have found. A part must still be worth sharing among cores.
const MOST_PARTS: usize = 64;
const FEWEST_IN_PART: usize = 128;

/// How a layer is swept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// For outcomes.
    Free,
    /// In strict order, so that each win has its length.
    Timed,
    /// The same, for as long as the ten-move count allows.
    Counted,
}

/// A layer while it is solved.
pub(super) struct Sweeps<'a> {
    pub setting: Setting<'a>,
    links: Links,
    pub solved: SolvedLayer,
    pub losses: Layer,
    winning_captures: Layer,
    /// For each cube, what its last turn added to `losses`.
    new_losses: Vec<Changes>,
}

impl<'a> Sweeps<'a> {
    pub fn new(scope: &'a Scope, layer: u8, release: Release) -> Result<Sweeps<'a>, Error> {
        let keys = scope.moving_keys(layer);
        Ok(Sweeps {
            setting: Setting::new(keys, Geometry::new(&scope.rules), release),
            links: Links::moving(&scope.rules, keys),
            solved: SolvedLayer::untimed(Layer::of(keys)?),
            losses: Layer::of(keys)?,
            winning_captures: Layer::of(keys)?,
            new_losses: vec![Changes::NONE; keys.len()],
        })
    }

    /// Solves the places with these numbers of defenders. Those with fewer must be solved already. `on_sweep` hears the
    /// share of cubes still changing.
    pub fn solve(
        &mut self,
        defenders: Counts,
        pace: Pace,
        mut on_sweep: impl FnMut(f64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.setting.focus(defenders);
        self.new_losses.fill(Changes::NONE);
        let cubes = self.new_losses.len();
        let parts = if pace == Pace::Free { (cubes / FEWEST_IN_PART).clamp(1, MOST_PARTS) } else { 1 };
        let (mut sweep, mut first) = (0_u8, true);
        loop {
            for part in (0..parts).map(|part| cubes * part / parts..cubes * (part + 1) / parts) {
                let new_wins = self.attack(sweep, part.clone())?;
                self.defend(sweep, part, new_wins, first);
            }
            let busy = self.new_losses.iter().filter(|changes| !changes.is_empty()).count();
            let is_out_of_time = pace == Pace::Counted && sweep == TEN_MOVES_PLIES / 2;
            if is_out_of_time || busy == 0 && sweep >= self.setting.release.last() {
                return Ok(());
            }
            on_sweep(busy as f64 / cubes as f64)?;
            (sweep, first) = (sweep.checked_add((pace != Pace::Free).into()).ok_or(Error::TooDeep)?, false);
        }
    }

    /// Adds the wins that are one move further from those that it has.
    pub fn sweep_once(&mut self, defenders: Counts) -> Result<(), Error> {
        self.setting.focus(defenders);
        let all = 0..self.new_losses.len();
        self.defend(0, all.clone(), vec![Changes::NONE; all.len()], true);
        self.attack(0, all).map(drop)
    }

    /// Finds the new wins of some cubes.
    fn attack(&mut self, sweep: u8, part: Range<usize>) -> Result<Vec<Changes>, Error> {
        let Sweeps { setting, links, solved, losses, winning_captures, new_losses } = self;
        solved.moves.widen(losses, sweep)?;
        let wins = solved.wins.some_cubes_mut(part.clone());
        let digits = solved.moves.runs_mut(cube_rows(setting.keys.layer), part.clone());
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

    /// Finds the new losses of some cubes, given their new wins. On the `first` sweep everything counts as new.
    fn defend(&mut self, sweep: u8, part: Range<usize>, new_wins: Vec<Changes>, first: bool) {
        let Sweeps { setting, solved, losses, winning_captures, new_losses, .. } = self;
        let (losses, captures) =
            (losses.some_cubes_mut(part.clone()), winning_captures.some_cubes_mut(part.clone()));
        let cubes = (part.clone(), new_wins, losses, captures, &mut new_losses[part]).into_par_iter();
        let defender = || Defender::new(setting, &solved.wins, sweep);
        cubes.for_each_init(defender, |defender, (cube, new_wins, losses, captures, changes)| {
            let new_wins = if first { Changes::Many } else { new_wins };
            let found = dispatch!(Level::new(), simd => defender.defend(simd, cube, new_wins, losses));
            *changes = if first { Changes::Many } else { found };
            if !changes.is_empty() {
                setting.geometry.fold_captures(setting.keys.key(cube).0, setting.most, losses, captures);
            }
        });
    }
}
