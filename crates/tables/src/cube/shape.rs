//! The board as the defender finds it within one cube.

use std::{hint::select_unpredictable, sync::LazyLock};

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use merels_rules::{Board, PointSet};

use super::{
    Row,
    four::{Four, TILE_AXES, Tile},
};
use crate::keys::Axes;

const TILE_PLACES: usize = 1 << TILE_AXES;

/// For each set of a tile's axes, the places that have a defender on all of them.
static HOLDING: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let tile = |axes: usize| {
        let mut tile = [Row::NONE; 4];
        (0..TILE_PLACES).for_each(|place| Row::set_bit(&mut tile, place, place & axes == axes));
        tile
    };
    (0..TILE_PLACES).map(tile).collect()
});

/// Two points of a line: the bits that they set in a tile's number, and their places within a tile.
type Pair = (usize, &'static Tile);

/// The lines and edges that a key leaves free, by axes.
pub(crate) struct Shape {
    /// Each line with no attacker on it, as the place in the cube of its three points.
    pub(super) lines: ArrayVec<usize, 20>,
    /// For each axis, the rest of each such line through it.
    pairs: [ArrayVec<Pair, 3>; 24],
    /// For each axis, those of the free points next to it.
    neighbours: [ArrayVec<u8, 4>; 24],
}

impl Shape {
    /// The shape of a key's cube. `lines` are those of `board`.
    #[inline(always)]
    pub fn new(board: Board, lines: &[PointSet], key: PointSet) -> Shape {
        let (axes, holding) = (Axes::of_key(key), HOLDING.as_slice());
        let mut shape =
            Shape { lines: ArrayVec::new(), pairs: Default::default(), neighbours: Default::default() };
        for &line in lines.iter().filter(|&&line| (line & key).is_empty()) {
            let place = axes.index(line);
            shape.lines.push(place);
            for point in line {
                let pair = place ^ 1 << axes.of(point);
                shape.pairs[usize::from(axes.of(point))]
                    .push((pair / TILE_PLACES, &holding[pair % TILE_PLACES]));
            }
        }
        for point in axes.free() {
            let next = (board.neighbours(point.into()) - key).into_iter().map(|next| axes.of(next));
            shape.neighbours[usize::from(axes.of(point))].extend(next);
        }
        shape
    }

    /// Whether the defender has room for a mill.
    pub fn has_lines(&self) -> bool {
        !self.lines.is_empty()
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, axis: u8) -> &[u8] {
        &self.neighbours[usize::from(axis)]
    }

    /// The places of a tile with both other points of some line through `axis`.
    #[inline(always)]
    pub(super) fn closing<S: Simd>(&self, simd: S, axis: u8, tile: usize) -> Four<S> {
        let mut closing = Four::splat(simd, Row::NONE);
        for &(bits, places) in &self.pairs[usize::from(axis)] {
            closing =
                closing | Four::of(simd, select_unpredictable(tile & bits == bits, places, &[Row::NONE; 4]));
        }
        closing
    }
}
