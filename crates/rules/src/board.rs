//! Geometry: which points are adjacent, and which make mills.
//!
//! Each ring is one byte of a bitboard, so a step along a ring is a rotation within bytes, and a step along a
//! spoke (a cross-line or a diagonal) is a shift by eight.

use crate::{Diagonals, Point, PointSet};

const CORNERS: u32 = PointSet::CORNERS.bits();
const MIDPOINTS: u32 = PointSet::MIDPOINTS.bits();
const EACH_RING: u32 = 0x01_0101;

#[inline]
const fn clockwise(bits: u32) -> u32 {
    (bits << 1 & 0xFE_FEFE) | (bits >> 7 & EACH_RING)
}

#[inline]
const fn anticlockwise(bits: u32) -> u32 {
    (bits >> 1 & 0x7F_7F7F) | (bits << 7 & 0x80_8080)
}

/// The lines and edges of the board under one value of [`Diagonals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Points whose spoke is a line of three.
    mill_spokes: u32,
    /// Points along whose spoke a piece may slide.
    slide_spokes: u32,
}

impl Board {
    /// The board with these diagonals.
    #[inline]
    pub const fn new(diagonals: Diagonals) -> Board {
        let all = PointSet::ALL.bits();
        Board {
            mill_spokes: if matches!(diagonals, Diagonals::Mills) { all } else { MIDPOINTS },
            slide_spokes: if matches!(diagonals, Diagonals::None) { MIDPOINTS } else { all },
        }
    }

    /// The lines that make mills, 20 or 16: the sides of the squares, then the spokes.
    pub fn lines(self) -> impl Iterator<Item = PointSet> {
        let sides = PointSet::MIDPOINTS.into_iter().map(|midpoint| {
            let bit = PointSet::from(midpoint).bits();
            bit | clockwise(bit) | anticlockwise(bit)
        });
        let spokes = (0..8).map(|step| EACH_RING << step).filter(move |spoke| spoke & self.mill_spokes != 0);
        sides.chain(spokes).map(PointSet::from_bits)
    }

    /// The pairs of adjacent points, 40 or 32, each with its lower index first.
    pub fn edges(self) -> impl Iterator<Item = (Point, Point)> {
        Point::ALL.into_iter().flat_map(move |a| {
            self.neighbours(a.into()).into_iter().filter(move |&b| a < b).map(move |b| (a, b))
        })
    }

    /// The points adjacent to any of `points`.
    #[inline]
    pub const fn neighbours(self, points: PointSet) -> PointSet {
        let bits = points.bits();
        PointSet::from_bits(
            clockwise(bits) | anticlockwise(bits) | (bits << 8 | bits >> 8) & self.slide_spokes,
        )
    }

    /// The points, empty or not, that lie on a line with two others of `pieces`. A piece that arrives on
    /// one closes a mill.
    #[inline]
    pub const fn closing_points(self, pieces: PointSet) -> PointSet {
        let bits = pieces.bits();
        let (behind, ahead) = (clockwise(bits), anticlockwise(bits));
        let midpoints = behind & ahead & MIDPOINTS;
        let corners = (clockwise(bits & behind) | anticlockwise(bits & ahead)) & CORNERS;
        let spokes = (bits << 8 | bits >> 16) & (bits >> 8 | bits << 16) & self.mill_spokes;
        PointSet::from_bits(midpoints | corners | spokes)
    }

    /// Those of `pieces` that stand in a mill.
    #[inline]
    pub const fn in_mills(self, pieces: PointSet) -> PointSet {
        PointSet::from_bits(self.closing_points(pieces).bits() & pieces.bits())
    }
}
