//! One cube's share of a sweep: its new wins, and then its new losses.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use merels_rules::{Point, PointSet};

use super::{
    changes::{Changes, most_losses, most_wins},
    links::{Geometry, Goals, Link, spare_cube},
    release::Release,
};
use crate::{
    cube::{CountMask, Defence, Replies, Row, Rows, Transfer, set_bits},
    keys::{Axes, keys},
    layer::{DigitRows, Layer, cube_rows},
    scope::{Counts, FEWEST},
};

/// What all cubes of a layer share while it is swept.
pub(super) struct Setting {
    pub layer: u8,
    pub geometry: Geometry,
    pub release: Release,
    /// The numbers of defenders that can be in play, their places, and the places with too few.
    counts: Counts,
    in_play: CountMask,
    beaten: CountMask,
}

impl Setting {
    pub fn new(layer: u8, geometry: Geometry, release: Release) -> Setting {
        let counts = (FEWEST..=geometry.rules.pieces()).collect();
        let (in_play, beaten) = (CountMask::new(counts), CountMask::new(Counts::below(FEWEST)));
        Setting { layer, geometry, release, counts, in_play, beaten }
    }
}

/// One thread's means of finding new wins.
pub(super) struct Attacker<'a> {
    setting: &'a Setting,
    goals: Goals<'a>,
    new_losses: &'a [Changes],
    transfer: Transfer,
    found: Vec<Row>,
}

impl<'a> Attacker<'a> {
    pub fn new(setting: &'a Setting, goals: Goals<'a>, new_losses: &'a [Changes]) -> Attacker<'a> {
        let transfer = Transfer::new(cube_rows(setting.layer), setting.geometry.rules.pieces());
        Attacker { setting, goals, new_losses, transfer, found: spare_cube(setting.layer) }
    }

    /// Adds to `wins` those that lead into new losses, and sets the digits `marks` for them.
    #[simd]
    pub fn attack<S: Simd>(
        &mut self,
        simd: S,
        links: &[Link],
        wins: &mut [Row],
        mut marks: DigitRows,
    ) -> Changes {
        let (mut changes, mut found_many, most) = (Changes::NONE, false, most_wins(wins.len()));
        for link in links {
            match &self.new_losses[link.source()] {
                losses if losses.is_empty() => {}
                Changes::Few(places) if !link.closes => {
                    for place in link.plan.carry(places) {
                        if !Row::bit(wins, place) && self.setting.counts.contains(place.count_ones() as u8) {
                            Row::set_bit(wins, place, true);
                            marks.iter_mut().for_each(|digit| Row::set_bit(digit, place, true));
                            changes.add(place, most);
                        }
                    }
                }
                _ => {
                    self.goals.follow(simd, &mut self.transfer, link, &mut self.found);
                    found_many = true;
                }
            }
        }
        for row in self.transfer.rows().into_iter().take_while(|_| found_many) {
            let found = std::mem::take(&mut self.found[row]).load(simd);
            let new = found & self.setting.in_play.of(row).load(simd) & !wins[row].load(simd);
            if Row::any(new) {
                wins[row].add(new);
                for digit in &mut marks {
                    digit[row].add(new);
                }
                changes.add_row(row, new, most);
            }
        }
        changes
    }
}

/// One thread's means of finding new losses.
pub(super) struct Defender<'a> {
    setting: &'a Setting,
    wins: &'a Layer,
    sweep: u8,
    defence: Defence,
    spare: Vec<Row>,
}

impl<'a> Defender<'a> {
    pub fn new(setting: &'a Setting, wins: &'a Layer, sweep: u8) -> Defender<'a> {
        let rules = &setting.geometry.rules;
        let defence = Defence::new(cube_rows(setting.layer), rules.pieces(), rules.flying.most_pieces());
        Defender { setting, wins, sweep, defence, spare: spare_cube(setting.layer) }
    }

    /// Adds to `losses` the places that the new wins, and the captures released in this sweep, leave no escape.
    #[simd]
    pub fn defend<S: Simd>(
        &mut self,
        simd: S,
        cube: usize,
        mut closed: Changes,
        losses: &mut [Row],
    ) -> Changes {
        let Setting { layer, geometry, release, in_play, beaten, .. } = self.setting;
        let (key, wins) = (keys(*layer)[cube], self.wins.cube(cube));
        let rows = Rows::new(losses.len(), geometry.rules.pieces());
        let saving_captures =
            release.saving_captures(simd, cube, self.sweep, rows, &mut self.spare, &mut closed);
        let (mut changes, most) = (Changes::NONE, most_losses(losses.len()));
        match closed {
            _ if closed.is_empty() => {}
            Changes::Few(places) => {
                let cube = OneByOne::new(self.setting, key, wins, saving_captures);
                for place in places {
                    cube.trap_before(place as usize, losses, &mut changes);
                }
            }
            Changes::Many => {
                let replies = Replies { shape: &geometry.shape(key), wins, saving_captures };
                let escapes = self.defence.by_moving(simd, replies);
                for row in rows {
                    let lost =
                        (!escapes[row].load(simd) & in_play.of(row).load(simd)) | beaten.of(row).load(simd);
                    changes.add_row(row, lost ^ losses[row].load(simd), most);
                    losses[row].store(lost);
                }
            }
        }
        changes
    }
}

/// The defender's moves in a cube, for single places.
struct OneByOne<'a> {
    setting: &'a Setting,
    axes: Axes,
    /// The point of each axis.
    points: [Point; 24],
    /// The wins, and the saving captures.
    replies: [&'a [Row]; 2],
}

impl<'a> OneByOne<'a> {
    #[inline(always)]
    fn new(setting: &'a Setting, key: PointSet, wins: &'a [Row], saving_captures: &'a [Row]) -> OneByOne<'a> {
        let (axes, mut points) = (Axes::of_key(key), Point::ALL);
        for point in axes.free() {
            points[usize::from(axes.of(point))] = point;
        }
        OneByOne { setting, axes, points, replies: [wins, saving_captures] }
    }

    /// The empty points that the defender on `from` can go to, or have come from.
    #[inline(always)]
    fn reach(&self, defenders: PointSet, from: Point) -> PointSet {
        let rules = &self.setting.geometry.rules;
        let flies = defenders.len() <= rules.flying.most_pieces();
        (self.axes.free() - defenders)
            & if flies { PointSet::ALL } else { rules.board().neighbours(from.into()) }
    }

    /// Marks the places one move before `place` that have no escape left.
    #[inline(always)]
    fn trap_before(&self, place: usize, losses: &mut [Row], changes: &mut Changes) {
        let defenders: PointSet = set_bits(place as u64).map(|axis| self.points[axis]).collect();
        if !self.setting.counts.contains(defenders.len()) {
            return;
        }
        for to in defenders {
            for from in self.reach(defenders, to) {
                let before = place ^ 1 << self.axes.of(to) ^ 1 << self.axes.of(from);
                if !self.escapes(defenders.without(to).with(from), before) && !Row::bit(losses, before) {
                    Row::set_bit(losses, before, true);
                    changes.add(before, most_losses(losses.len()));
                }
            }
        }
    }

    #[inline(always)]
    fn escapes(&self, defenders: PointSet, place: usize) -> bool {
        let board = self.setting.geometry.rules.board();
        for from in defenders {
            let closing = board.closing_points(defenders.without(from));
            for to in self.reach(defenders, from) {
                let (after, closes) =
                    (place ^ 1 << self.axes.of(from) ^ 1 << self.axes.of(to), closing.contains(to));
                if Row::bit(self.replies[usize::from(closes)], after) == closes {
                    return true;
                }
            }
        }
        false
    }
}
