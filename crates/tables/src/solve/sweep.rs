//! One cube's share of a sweep: its new wins, and then its new losses.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use merels_rules::{Point, PointSet};

use super::{
    changes::{Changes, for_each_place, most_losses, most_wins},
    links::{Geometry, Goals, Link, spare_cube},
    release::Release,
};
use crate::{
    bans::KeyList,
    cube::{CountMask, Defence, Replies, Row, Rows, Transfer, set_bits},
    keys::Axes,
    layer::{DigitRows, Layer, cube_rows},
    scope::{Counts, FEWEST},
    store::LateWin,
};

/// What all cubes of a layer share while it is swept.
pub(super) struct Setting<'a> {
    pub keys: &'a KeyList,
    pub geometry: Geometry,
    pub release: Release,
    /// For each cube, or for none: the places, in order, at which every capture that `release` counts on is a swing,
    /// and fails through the ban that it brings.
    pub doomed: Vec<Vec<u32>>,
    /// The numbers of defenders that are being solved for, the most of them, and their places.
    counts: Counts,
    pub most: u8,
    in_play: CountMask,
    /// The places with too few defenders.
    beaten: CountMask,
}

impl<'a> Setting<'a> {
    pub fn new(keys: &'a KeyList, geometry: Geometry, release: Release) -> Setting<'a> {
        let (counts, beaten) = (Counts::default(), CountMask::new(Counts::below(FEWEST)));
        Setting {
            keys,
            geometry,
            release,
            doomed: Vec::new(),
            counts,
            most: 0,
            in_play: CountMask::new(counts),
            beaten,
        }
    }

    /// Lets only the places with these numbers of defenders change.
    pub fn focus(&mut self, counts: Counts) {
        (self.counts, self.most, self.in_play) =
            (counts, counts.most().unwrap_or(FEWEST), CountMask::new(counts));
    }
}

/// One thread's means of finding new wins.
pub(super) struct Attacker<'a> {
    setting: &'a Setting<'a>,
    goals: Goals<'a>,
    new_losses: &'a [Changes],
    transfer: Transfer,
    found: Vec<Row>,
}

impl<'a> Attacker<'a> {
    pub fn new(setting: &'a Setting, goals: Goals<'a>, new_losses: &'a [Changes]) -> Attacker<'a> {
        let transfer = Transfer::new(cube_rows(setting.keys.layer), setting.most);
        Attacker { setting, goals, new_losses, transfer, found: spare_cube(setting.keys.layer) }
    }

    /// Adds to `wins` those that lead into new losses, sets the digits `marks` for them, and in a `late` sweep lists them.
    #[simd]
    pub fn attack<S: Simd>(
        &mut self,
        simd: S,
        links: &[Link],
        wins: &mut [Row],
        mut marks: DigitRows,
        mut late: Option<(u8, &mut Vec<LateWin>)>,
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
                            if let Some((sweep, listed)) = &mut late {
                                listed.push(LateWin::new(place, *sweep));
                            }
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
                if let Some((sweep, listed)) = &mut late {
                    for_each_place(row, new, |place| listed.push(LateWin::new(place, *sweep)));
                }
            }
        }
        changes
    }
}

/// One thread's means of finding new losses.
pub(super) struct Defender<'a> {
    setting: &'a Setting<'a>,
    wins: &'a Layer,
    sweep: u8,
    defence: Defence,
    spare: Vec<Row>,
}

impl<'a> Defender<'a> {
    pub fn new(setting: &'a Setting, wins: &'a Layer, sweep: u8) -> Defender<'a> {
        let rules = &setting.geometry.rules;
        let defence = Defence::new(cube_rows(setting.keys.layer), setting.most, rules.flying.most_pieces());
        Defender { setting, wins, sweep, defence, spare: spare_cube(setting.keys.layer) }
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
        let Setting { keys, geometry, release, doomed, in_play, beaten, .. } = self.setting;
        let (key, wins) = (keys.key(cube).0, self.wins.cube(cube));
        let rows = Rows::new(losses.len(), self.setting.most);
        let saving_captures =
            release.saving_captures(simd, cube, self.sweep, rows, &mut self.spare, &mut closed);
        let (mut changes, most) = (Changes::NONE, most_losses(losses.len()));
        let doomed = doomed.get(cube).map_or(&[][..], Vec::as_slice);
        let one_by_one = || OneByOne::new(self.setting, key, [wins, saving_captures], doomed);
        match closed {
            _ if closed.is_empty() => {}
            Changes::Few(places) => {
                let cube = one_by_one();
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
                    changes.add_row(row, lost & !losses[row].load(simd), most);
                    losses[row].add(lost);
                }
                if !doomed.is_empty() {
                    one_by_one().trap_doomed(losses, &mut changes);
                }
            }
        }
        changes
    }
}

/// The defender's moves in a cube, for single places.
struct OneByOne<'a> {
    setting: &'a Setting<'a>,
    axes: Axes,
    /// The point of each axis.
    points: [Point; 24],
    /// The wins, and the saving captures.
    replies: [&'a [Row]; 2],
    doomed: &'a [u32],
}

impl<'a> OneByOne<'a> {
    #[inline(always)]
    fn new(setting: &'a Setting, key: PointSet, replies: [&'a [Row]; 2], doomed: &'a [u32]) -> OneByOne<'a> {
        let axes = Axes::of_key(key);
        OneByOne { setting, axes, points: axes.points(), replies, doomed }
    }

    /// The empty points that the defender on `from` can go to, or have come from.
    #[inline(always)]
    fn reach(&self, defenders: PointSet, from: Point) -> PointSet {
        self.axes.free() & self.setting.geometry.rules.reach(defenders, from.into())
    }

    /// The defenders of a place, if so many are being solved for.
    #[inline(always)]
    fn defenders(&self, place: usize) -> Option<PointSet> {
        let defenders: PointSet = set_bits(place as u64).map(|axis| self.points[axis]).collect();
        self.setting.counts.contains(defenders.len()).then_some(defenders)
    }

    /// Marks a place if it has no escape left.
    #[inline(always)]
    fn trap(&self, defenders: PointSet, place: usize, losses: &mut [Row], changes: &mut Changes) {
        if !self.escapes(defenders, place) && !Row::bit(losses, place) {
            Row::set_bit(losses, place, true);
            changes.add(place, most_losses(losses.len()));
        }
    }

    fn trap_doomed(&self, losses: &mut [Row], changes: &mut Changes) {
        for place in self.doomed.iter().map(|&place| place as usize) {
            if !Row::bit(losses, place)
                && let Some(defenders) = self.defenders(place)
            {
                self.trap(defenders, place, losses, changes);
            }
        }
    }

    /// Marks the places one move before `place` that have no escape left.
    #[inline(always)]
    fn trap_before(&self, place: usize, losses: &mut [Row], changes: &mut Changes) {
        let Some(defenders) = self.defenders(place) else { return };
        for to in defenders {
            for from in self.reach(defenders, to) {
                let before = place ^ 1 << self.axes.of(to) ^ 1 << self.axes.of(from);
                self.trap(defenders.without(to).with(from), before, losses, changes);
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
                if Row::bit(self.replies[usize::from(closes)], after) == closes
                    && !(closes && self.doomed.binary_search(&(place as u32)).is_ok())
                {
                    return true;
                }
            }
        }
        false
    }
}
