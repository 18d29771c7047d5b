//! The defender's captures in the moving phase, which lead to the solved layer below.
//!
//! A capture saves the defender for as many sweeps as the attacker then needs moves to win. That number is
//! worked out once for each position, digit by digit, and every sweep compares it with its own.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use rayon::prelude::*;

use super::{
    changes::{Changes, most_wins},
    links::{Link, Links, find_saving_captures},
};
use crate::{
    Error,
    bans::KeyList,
    cube::{Row, Rows, Sense, Transfer},
    layer::{Digits, Layer, MOST_DIGITS, SolvedLayer, cube_rows, digits_of},
    scope::Scope,
};

/// For each position in which the defender has just closed a mill, the sweep from which no capture saves it.
pub(super) struct Release {
    /// Where that is never.
    pub never: Layer,
    sweeps: Digits,
    /// For each cube, a sweep that none of its positions waits beyond.
    last: Vec<u8>,
}

impl Release {
    /// As if no capture saved the defender.
    pub fn at_once(keys: &KeyList) -> Result<Release, Error> {
        Ok(Release { never: Layer::of(keys)?, sweeps: Digits::default(), last: vec![0; keys.len()] })
    }

    pub fn new(scope: &Scope, layer: u8, lower: Option<&SolvedLayer>) -> Result<Release, Error> {
        let (rules, keys, length) = (&scope.rules, scope.moving_keys(layer), cube_rows(layer));
        let links = Links::captured(rules, keys, scope.moving_keys(layer - 1));
        let Release { mut never, mut sweeps, .. } = Release::at_once(keys)?;
        sweeps.widen(&never, lower.and_then(|lower| lower.longest.iter().copied().max()).unwrap_or(0))?;
        let workspace = || (Transfer::new(length, rules.pieces()), Vec::new());
        let cubes = never.cubes_mut().zip(sweeps.runs_mut(length, 0..keys.len())).enumerate();
        let last = cubes.map_init(workspace, |(transfer, spare), (cube, (never, mut sweeps))| {
            let links = links.of(cube);
            let wins = lower.map(|lower| &lower.wins);
            dispatch!(Level::new(), simd => find_saving_captures(simd, transfer, links, wins, never));
            let Some(lower) = lower else { return 0 };
            let last = links.iter().map(|link| lower.longest[link.source()]).max().unwrap_or(0);
            let sweeps = &mut sweeps[..digits_of(last)];
            spare.resize(sweeps.len() * length, Row::NONE);
            for link in links.iter().filter(|_| last > 0) {
                dispatch!(Level::new(), simd => postpone(simd, transfer, link, lower, spare, sweeps));
            }
            last
        });
        let last = last.collect();
        Ok(Release { never, sweeps, last })
    }

    /// The sweep after which nothing more is released.
    pub fn last(&self) -> u8 {
        self.last.iter().copied().max().unwrap_or(0)
    }

    /// The places of a cube where a capture still saves the defender in `sweep`. Those where one did so until
    /// now are added to `released`.
    #[inline(always)]
    pub fn saving_captures<'a, S: Simd>(
        &'a self,
        simd: S,
        cube: usize,
        sweep: u8,
        rows: Rows,
        spare: &'a mut [Row],
        released: &mut Changes,
    ) -> &'a [Row] {
        let (never, last) = (self.never.cube(cube), self.last[cube]);
        if last == 0 || sweep > last {
            return never;
        }
        let digits = self.sweeps.0[..digits_of(last)].iter().map(|digit| digit.cube(cube));
        let (digits, most): (ArrayVec<&[Row], MOST_DIGITS>, _) = (digits.collect(), most_wins(never.len()));
        for row in rows {
            let mut later = never[row].load(simd);
            let mut same = !later;
            for (place, digit) in digits.iter().enumerate().rev() {
                let digit = digit[row].load(simd);
                if sweep >> place & 1 == 0 {
                    later |= same & digit;
                    same &= !digit;
                } else {
                    same &= digit;
                    // Late sweeps find nothing in most rows at the first digit, and need not read the others.
                    if sweep >= 16 && !Row::any(same) {
                        break;
                    }
                }
            }
            spare[row].store(later);
            released.add_row(row, same, most);
        }
        spare
    }
}

/// Raises `sweeps` to the moves that the attacker needs after the capture of `link`, wherever those are more.
#[simd]
fn postpone<S: Simd>(
    simd: S,
    transfer: &mut Transfer,
    link: &Link,
    lower: &SolvedLayer,
    spare: &mut [Row],
    sweeps: &mut [&mut [Row]],
) {
    let (rows, length) = (transfer.rows(), sweeps[0].len());
    for (place, (digit, moves)) in lower.moves.0.iter().zip(spare.chunks_exact_mut(length)).enumerate() {
        rows.fill(moves, Row::NONE);
        if place < digits_of(lower.longest[link.source()]) {
            transfer.add(simd, &link.plan, digit.cube(link.source()), Sense::Same, moves);
        }
    }
    for row in rows {
        let (mut more, mut fewer) = (Row::NONE.load(simd), Row::NONE.load(simd));
        for (place, digit) in sweeps.iter_mut().enumerate().rev() {
            let (old, new) = (digit[row].load(simd), spare[place * length + row].load(simd));
            let differing = (old ^ new) & !(more | fewer);
            more |= differing & new;
            fewer |= differing & old;
            digit[row].store(old ^ ((old ^ new) & more));
        }
    }
}
