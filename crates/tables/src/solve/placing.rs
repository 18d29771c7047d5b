//! The placing phase has no cycles: each ply follows from the next in one pass, and takes its memory.

use std::sync::OnceLock;

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use merels_rules::{FullBoard, Rules, Side};
use rayon::prelude::*;

use super::{
    links::{Geometry, Goals, Links, find_saving_captures, spare_cube},
    needs::placing_work,
    progress::{Meter, Stage},
};
use crate::{
    Error,
    bans::KeyList,
    cube::{CountMask, Defence, Replies, Row, Rows, Transfer},
    keys::keys,
    layer::{Layer, cube_rows},
    scope::{Counts, FEWEST, Scope, mover},
};

/// Where one side wins after a number of plies, whoever is then to move.
pub(super) struct Ply {
    pub attacker: Side,
    pub number: u8,
    /// By the number of attackers. Layers that this ply does not have hold nothing of use.
    pub layers: Vec<Layer>,
    /// Working space.
    winning_captures: Layer,
}

impl Ply {
    /// A ply with no wins.
    pub fn new(scope: &Scope, attacker: Side, number: u8) -> Result<Ply, Error> {
        let layers = (0..=scope.rules.pieces()).map(Layer::new).collect::<Result<_, _>>()?;
        Ok(Ply { attacker, number, layers, winning_captures: Layer::new(0)? })
    }
}

/// Takes plies back towards the empty board.
pub(super) struct Placing<'a> {
    scope: &'a Scope,
    geometry: Geometry,
    placed: [OnceLock<Links>; 13],
    captured: [OnceLock<Links>; 13],
}

impl<'a> Placing<'a> {
    pub fn new(scope: &'a Scope) -> Placing<'a> {
        let geometry = Geometry::new(&scope.rules);
        Placing { scope, geometry, placed: Default::default(), captured: Default::default() }
    }

    /// Turns `ply` into the one before it.
    pub fn step_back(&self, ply: &mut Ply, meter: &mut Meter) -> Result<(), Error> {
        ply.number -= 1;
        let mut layers: Vec<u8> = self.scope.layers(ply.number, ply.attacker).iter().collect();
        let attacks = mover(ply.number) == ply.attacker;
        if !attacks {
            layers.reverse();
        }
        for layer in layers {
            let work = placing_work(self.scope, ply.number, ply.attacker, layer);
            meter.begin(Stage::Placing { attacker: ply.attacker, ply: ply.number }, work)?;
            if attacks { self.attack(ply, layer)? } else { self.defend(ply, layer) }
        }
        Ok(())
    }

    fn most_defenders(&self, ply: &Ply, layer: u8) -> u8 {
        self.scope.defenders(ply.number, ply.attacker, layer).most().unwrap_or(0)
    }

    /// Overwrites a layer with the wins by placing, from the losses still in the layer above.
    fn attack(&self, ply: &mut Ply, layer: u8) -> Result<(), Error> {
        let most = self.most_defenders(ply, layer);
        let links = self.placed[usize::from(layer)].get_or_init(|| Links::placing(&self.scope.rules, layer));
        let [wins, losses, ..] = &mut ply.layers[layer.into()..] else { unreachable!("a piece is in hand") };
        let winning_captures = &mut ply.winning_captures;
        winning_captures.reuse_for(layer + 1)?;
        winning_captures.cubes_mut().zip(keys(layer + 1)).enumerate().for_each(|(cube, (target, &key))| {
            self.geometry.fold_captures(key, most, losses.cube(cube), target);
        });
        let goals = Goals { losses, winning_captures };
        let workspace = || Transfer::new(cube_rows(layer), most);
        wins.cubes_mut().enumerate().for_each_init(workspace, |transfer, (cube, wins)| {
            dispatch!(Level::new(), simd => {
                transfer.rows().fill(wins, Row::NONE);
                for link in links.of(cube) {
                    goals.follow(simd, transfer, link, wins);
                }
            });
        });
        Ok(())
    }

    /// Turns a layer of wins into the losses before them, with the wins still in the layer below.
    fn defend(&self, ply: &mut Ply, layer: u8) {
        let (scope, rules, length) = (self.scope, &self.scope.rules, cube_rows(layer));
        let hand = scope.hand(ply.number, !ply.attacker);
        let most = self.most_defenders(ply, layer) + hand.min(1);
        let beaten = CountMask::new(Counts::below(FEWEST.saturating_sub(hand)));
        let links = self.captured[usize::from(layer)].get_or_init(|| {
            Links::captured(rules, &KeyList::plain(layer), &KeyList::plain(layer.saturating_sub(1)))
        });
        let (below, [current, ..]) = ply.layers.split_at_mut(layer.into()) else {
            unreachable!("it has the layer")
        };
        let lower =
            below.last().filter(|lower| scope.layers(ply.number + 1, ply.attacker).contains(lower.pieces()));
        let flying = if hand == 0 { rules.flying.most_pieces() } else { 0 };
        let workspace =
            || (Transfer::new(length, most), Defence::new(length, most, flying), spare_cube(layer));
        current.cubes_mut().enumerate().for_each_init(workspace, |(transfer, defence, saving), (cube, bits)| {
            dispatch!(Level::new(), simd => {
                let shape = &self.geometry.shape(keys(layer)[cube]);
                if shape.has_lines() {
                    find_saving_captures(simd, transfer, links.of(cube), lower, saving);
                }
                let replies = Replies { shape, wins: bits, saving_captures: saving };
                let escapes =
                    if hand == 0 { defence.by_moving(simd, replies) } else { defence.by_placing(simd, replies) };
                write_losses(simd, transfer.rows(), escapes, &beaten, bits);
            });
            if hand == 0 {
                spare_full_board(rules, layer, bits);
            }
        });
    }
}

/// White is blocked on the full board, which is among a cube's `losses` only if the rules say so.
pub(super) fn spare_full_board(rules: &Rules, layer: u8, losses: &mut [Row]) {
    if layer == 12 && rules.full_board == FullBoard::Draw {
        Row::set_bit(losses, 256 * losses.len() - 1, false);
    }
}

#[simd]
fn write_losses<S: Simd>(simd: S, rows: Rows, escapes: &[Row], beaten: &CountMask, losses: &mut [Row]) {
    for row in rows {
        losses[row].store(!escapes[row].load(simd) | beaten.of(row).load(simd));
    }
}
