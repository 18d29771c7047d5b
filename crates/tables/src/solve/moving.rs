//! The moving phase: one layer is swept, the two sides in turn, until nothing changes.
//!
//! Sweep `n` finds the wins in `n` of the attacker's moves, and then the positions in which the defender cannot
//! avoid those found so far. Only cubes whose inputs have changed are worked on.

use std::{iter, mem, ops::Range};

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
    store::LateWin,
    turns::{self, FIRST_LATE_SWEEP},
};

/// How a layer is swept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// For outcomes, by [`turns`].
    Free,
    /// In strict order, so that each win has its length.
    Timed,
    /// The same, for as long as the ten-move count allows.
    Counted,
}

/// How things stand after a sweep that is not the last.
pub(super) struct Swept<'a> {
    pub sweep: u8,
    pub wins: &'a Layer,
    /// The share of cubes still changing.
    pub busy: f64,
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
    late_wins: Vec<Vec<LateWin>>,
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
            late_wins: vec![Vec::new(); keys.len()],
        })
    }

    /// Solves the places with these numbers of defenders. Those with fewer must be solved already.
    pub fn solve(
        &mut self,
        defenders: Counts,
        pace: Pace,
        mut on_sweep: impl FnMut(Swept) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.setting.focus(defenders);
        self.new_losses.fill(Changes::NONE);
        let cubes = self.new_losses.len();
        let is_free = pace == Pace::Free;
        let parts: Vec<_> =
            if is_free { turns::parts(cubes).collect() } else { iter::once(0..cubes).collect() };
        let mut sweep = 0_u8;
        loop {
            let (moves, late) =
                if is_free { (0, (sweep >= FIRST_LATE_SWEEP).then_some(sweep)) } else { (sweep, None) };
            for part in &parts {
                let new_wins = self.attack(moves, late, part.clone())?;
                self.defend(moves, part.clone(), new_wins, sweep == 0);
            }
            let busy = self.new_losses.iter().filter(|changes| !changes.is_empty()).count();
            let is_out_of_time = pace == Pace::Counted && sweep == TEN_MOVES_PLIES / 2;
            if is_out_of_time || busy == 0 && moves >= self.setting.release.last() {
                return Ok(());
            }
            on_sweep(Swept { sweep, wins: &self.solved.wins, busy: busy as f64 / cubes as f64 })?;
            sweep = sweep.checked_add(1).ok_or(Error::TooDeep)?;
        }
    }

    /// Each cube's late wins, in order.
    pub fn take_late_wins(&mut self) -> Vec<Vec<LateWin>> {
        self.late_wins.par_iter_mut().for_each(|wins| wins.sort_unstable());
        mem::take(&mut self.late_wins)
    }

    /// Adds the wins that are one move further from those that it has.
    pub fn sweep_once(&mut self, defenders: Counts) -> Result<(), Error> {
        self.setting.focus(defenders);
        let all = 0..self.new_losses.len();
        self.defend(0, all.clone(), vec![Changes::NONE; all.len()], true);
        self.attack(0, None, all).map(drop)
    }

    /// Finds the new wins of some cubes, and lists them if this is a `late` sweep.
    fn attack(&mut self, sweep: u8, late: Option<u8>, part: Range<usize>) -> Result<Vec<Changes>, Error> {
        let Sweeps { setting, links, solved, losses, winning_captures, new_losses, late_wins } = self;
        solved.moves.widen(losses, sweep)?;
        let wins = solved.wins.some_cubes_mut(part.clone());
        let digits = solved.moves.runs_mut(cube_rows(setting.keys.layer), part.clone());
        let cubes = (part.clone(), wins, digits, &mut solved.longest[part.clone()], &mut late_wins[part])
            .into_par_iter();
        let attacker = || Attacker::new(setting, Goals { losses, winning_captures }, new_losses);
        let changes = cubes.map_init(attacker, |attacker, (cube, wins, digits, longest, late_wins)| {
            let ones = digits.into_iter().enumerate().filter(|(place, _)| sweep >> place & 1 == 1);
            let marks: DigitRows = ones.map(|(_, digit)| digit).collect();
            let late = late.map(|sweep| (sweep, late_wins));
            let changes =
                dispatch!(Level::new(), simd => attacker.attack(simd, links.of(cube), wins, marks, late));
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
