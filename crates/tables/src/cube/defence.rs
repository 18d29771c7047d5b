//! The defender's moves, which stay within a cube but for their captures.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::{
    CountMask, Row, Rows, Shape,
    four::{Four, TILE_AXES, Tile, for_tile_axes, tile_bit, vacant_axes},
};
use crate::scope::Counts;

/// What awaits the defender after a move within one cube.
#[derive(Clone, Copy)]
pub(crate) struct Replies<'a> {
    pub shape: &'a Shape,
    /// Where the attacker, to move, wins.
    pub wins: &'a [Row],
    /// Where the defender, having closed a mill, has a capture after which the attacker does not win.
    pub saving_captures: &'a [Row],
}

impl Replies<'_> {
    /// The sets of defenders in a tile that escape when one more arrives on `axis`, which is vacant in the tile
    /// or lies within it.
    #[inline(always)]
    fn arrivals<S: Simd>(&self, simd: S, axis: u8, tile: usize) -> Four<S> {
        let after = tile | tile_bit(axis);
        let quiet = !Four::of(simd, &self.wins.as_chunks().0[after]);
        let capturing = Four::of(simd, &self.saving_captures.as_chunks().0[after]);
        let escapes = quiet ^ ((quiet ^ capturing) & self.shape.closing(simd, axis, tile));
        if axis < TILE_AXES { escapes.lower(axis) } else { escapes }
    }
}

/// Finds the defender's *escapes*: the places from which some move avoids the attacker's wins.
pub(crate) struct Defence {
    escapes: Vec<Tile>,
    most: u8,
    /// The most pieces with which the defender flies, and the places that have fewer.
    flying: (u8, CountMask),
}

impl Defence {
    /// For cubes of `length` rows and up to `most` defenders, of which up to `flying` fly.
    pub fn new(length: usize, most: u8, flying: u8) -> Defence {
        let flying = (flying, CountMask::new(Counts::below(flying)));
        Defence { escapes: vec![[Row::NONE; 4]; length / 4], most, flying }
    }

    /// The escapes by placing a piece.
    #[inline(always)]
    pub fn by_placing<S: Simd>(&mut self, simd: S, replies: Replies) -> &[Row] {
        place(simd, replies, self);
        self.escapes.as_flattened()
    }

    /// The escapes by sliding or flying.
    #[inline(always)]
    pub fn by_moving<S: Simd>(&mut self, simd: S, replies: Replies) -> &[Row] {
        Rows::new(replies.wins.len(), self.most).fill(self.escapes.as_flattened_mut(), Row::NONE);
        shift(simd, replies, self);
        self.escapes.as_flattened()
    }
}

#[simd]
fn place<S: Simd>(simd: S, replies: Replies, defence: &mut Defence) {
    let tiles = defence.escapes.len();
    for tile in Rows::new(tiles, defence.most) {
        let mut escapes = Four::splat(simd, Row::NONE);
        for_tile_axes!(|axis| { escapes = escapes | replies.arrivals(simd, axis, tile) });
        for axis in vacant_axes(tile, tiles) {
            escapes = escapes | replies.arrivals(simd, axis, tile);
        }
        defence.escapes[tile] = escapes.to_tile();
    }
}

/// The arrivals of one tile on each axis. There are spare entries, so that any axis is in bounds.
type Arrivals = [Tile; 32];

/// A move lifts a piece and lets it arrive elsewhere. Each tile here holds the defenders while one is lifted.
#[simd]
fn shift<S: Simd>(simd: S, replies: Replies, Defence { escapes, most, flying }: &mut Defence) {
    let (tiles, mut arrivals): (_, Arrivals) = (escapes.len(), [[Row::NONE; 4]; 32]);
    let axes = usize::from(TILE_AXES) + tiles.ilog2() as usize;
    for tile in Rows::new(tiles, *most - 1) {
        // Going to the next tile occupies one axis and vacates all below it.
        arrivals[(usize::from(TILE_AXES) + (tile as u16).trailing_zeros() as usize) % 32] = [Row::NONE; 4];
        for_tile_axes!(|to| { arrivals[usize::from(to)] = replies.arrivals(simd, to, tile).to_tile() });
        for to in vacant_axes(tile, tiles) {
            arrivals[usize::from(to) % 32] = replies.arrivals(simd, to, tile).to_tile();
        }
        let mut within = Four::splat(simd, Row::NONE);
        for_tile_axes!(|from| { within = within | slides(simd, replies.shape, &arrivals, from).raise(from) });
        for from in vacant_axes(tile, tiles) {
            slides(simd, replies.shape, &arrivals, from).add_to(&mut escapes[tile | tile_bit(from)]);
        }
        within.add_to(&mut escapes[tile]);
        if tile.count_ones() < flying.0.into() {
            fly(simd, &arrivals[..axes], &flying.1.of_tile(tile), tile, escapes);
        }
    }
}

/// Where the piece lifted from `from` escapes by arriving next to it.
#[inline(always)]
fn slides<S: Simd>(simd: S, shape: &Shape, arrivals: &Arrivals, from: u8) -> Four<S> {
    let mut escapes = Four::splat(simd, Row::NONE);
    for &to in shape.neighbours(from) {
        escapes = escapes | Four::of(simd, &arrivals[usize::from(to) % 32]);
    }
    escapes
}

/// Adds the escapes by flying, from the places of a tile at which the defender `flies`: it needs an arrival
/// on any axis but the one that the piece was lifted from.
#[simd]
fn fly<S: Simd>(simd: S, arrivals: &[Tile], flies: &Tile, tile: usize, escapes: &mut [Tile]) {
    let none = Four::splat(simd, Row::NONE);
    let (mut one, mut several, mut within) = (none, none, none);
    for arrival in arrivals {
        let arrival = Four::of(simd, arrival) & Four::of(simd, flies);
        (one, several) = (one | arrival, several | (one & arrival));
    }
    for_tile_axes!(|from| {
        within = within | (several | (one & !Four::of(simd, &arrivals[usize::from(from)]))).raise(from);
    });
    within.add_to(&mut escapes[tile]);
    for from in vacant_axes(tile, escapes.len()) {
        (several | (one & !Four::of(simd, &arrivals[usize::from(from)])))
            .add_to(&mut escapes[tile | tile_bit(from)]);
    }
}
