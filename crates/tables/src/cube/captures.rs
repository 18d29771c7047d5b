//! The attacker's captures, which stay within a cube.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::{
    Row, Rows, Shape,
    four::{Four, for_tile_axes, tile_bit, vacant_axes},
    set_bits,
};

/// Marks in `target` the sets of at most `most` defenders from which a legal capture leads into `losses`.
#[simd]
pub(crate) fn fold_captures<S: Simd>(
    simd: S,
    shape: &Shape,
    protect: bool,
    most: u8,
    losses: &[Row],
    target: &mut [Row],
) {
    Rows::new(losses.len(), most).fill(target, Row::NONE);
    let (tiles, marked) = (losses.as_chunks().0, target.as_chunks_mut().0);
    for tile in Rows::new(tiles.len(), most) {
        let lost = Four::of(simd, &tiles[tile]);
        let mut within = Four::splat(simd, Row::NONE);
        for_tile_axes!(|axis| {
            within =
                within | if protect { lost & !shape.closing(simd, axis, tile) } else { lost }.raise(axis);
        });
        within.add_to(&mut marked[tile]);
        for axis in vacant_axes(tile, tiles.len()) {
            let exposed = if protect { lost & !shape.closing(simd, axis, tile) } else { lost };
            exposed.add_to(&mut marked[tile | tile_bit(axis)]);
        }
    }
    if protect {
        capture_from_mills(&shape.lines, 0, most, losses, target);
    }
}

/// Handles the few sets that are all mills, and so have no protection: `mills` joined with any of `lines`.
fn capture_from_mills(lines: &[usize], mills: usize, most: u8, losses: &[Row], target: &mut [Row]) {
    for (next, line) in lines.iter().enumerate() {
        let set = mills | line;
        if set != mills && set.count_ones() <= most.into() {
            Row::set_bit(target, set, set_bits(set as u64).any(|axis| Row::bit(losses, set ^ 1 << axis)));
            capture_from_mills(&lines[next + 1..], set, most, losses, target);
        }
    }
}
