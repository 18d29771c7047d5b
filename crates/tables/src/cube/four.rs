//! Four rows in registers. Loops take rows in fours, or counting them would cost more than working on them.
//!
//! A *tile* is four rows that follow each other, and so holds a cube's ten lowest axes.

use std::ops;

use fearless_simd::{prelude::*, u8x32, u64x4};

use super::{ROW_AXES, Row, set_bits};

/// The number of axes that lie within a tile.
pub(super) const TILE_AXES: u8 = ROW_AXES + 2;

/// The axes that lie within a 64-bit word.
const WORD_AXES: u8 = 6;

pub(super) type Tile = [Row; 4];

/// For each axis of a tile, the places that have a defender on it.
pub(super) static OCCUPIED: [Tile; TILE_AXES as usize] = {
    let mut tiles = [[Row::NONE; 4]; TILE_AXES as usize];
    let mut entry = 0;
    while entry < 1024 * tiles.len() {
        let (axis, place) = (entry / 1024, entry % 1024);
        tiles[axis][place / 256].0[place / 64 % 4] |= ((place >> axis & 1) as u64) << (place % 64);
        entry += 1;
    }
    tiles
};

/// Does the same to each of four rows.
macro_rules! each {
    (|$row:ident| $value:expr) => {
        Four([
            {
                let $row = 0;
                $value
            },
            {
                let $row = 1;
                $value
            },
            {
                let $row = 2;
                $value
            },
            {
                let $row = 3;
                $value
            },
        ])
    };
}

/// Where four rows lie after the first: at neither, either and both of two distances.
#[derive(Clone, Copy)]
pub(super) struct Spacing([usize; 4]);

impl Spacing {
    #[inline(always)]
    pub fn new(distances: [usize; 2]) -> Spacing {
        // Narrowing shows the compiler that the last row is the farthest, so that it checks only that one.
        let (near, far) = (usize::from(distances[0] as u16), usize::from(distances[1] as u16));
        Spacing([0, near, far, near + far])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Four<S: Simd>([u64x4<S>; 4]);

impl<S: Simd> Four<S> {
    #[inline(always)]
    pub fn splat(simd: S, row: Row) -> Self {
        Four([row.load(simd); 4])
    }

    #[inline(always)]
    pub fn of(simd: S, tile: &Tile) -> Self {
        each!(|row| tile[row].load(simd))
    }

    #[inline(always)]
    pub fn to_tile(self) -> Tile {
        [Row(self.0[0].into()), Row(self.0[1].into()), Row(self.0[2].into()), Row(self.0[3].into())]
    }

    #[inline(always)]
    pub fn add_to(self, tile: &mut Tile) {
        *tile = (self | Four::of(self.0[0].simd, tile)).to_tile();
    }

    #[inline(always)]
    pub fn gather(simd: S, cube: &[Row], first: usize, Spacing(at): Spacing) -> Self {
        let rows = &cube[first..first + at[3] + 1];
        each!(|row| rows[at[row]].load(simd))
    }

    #[inline(always)]
    pub fn scatter(self, cube: &mut [Row], first: usize, Spacing(at): Spacing) {
        let rows = &mut cube[first..first + at[3] + 1];
        for (row, bits) in at.into_iter().zip(self.0) {
            rows[row].store(bits);
        }
    }

    /// Gives each byte of each row the byte at its entry of `order`.
    #[inline(always)]
    pub fn shuffle(self, order: u8x32<S>) -> Self {
        each!(|row| self.0[row].swizzle_dyn(order))
    }

    /// Right at the places where `axis` is vacant: the bit of the place where it is occupied.
    #[inline(always)]
    fn down(self, axis: u8) -> Self {
        if axis < WORD_AXES { each!(|row| self.0[row] >> (1_u32 << axis)) } else { self.flip(axis) }
    }

    /// Moves bits that all lie where `axis` is vacant to where it is occupied.
    #[inline(always)]
    fn up(self, axis: u8) -> Self {
        if axis < WORD_AXES { each!(|row| self.0[row] << (1_u32 << axis)) } else { self.flip(axis) }
    }

    /// Exchanges the halves of an axis that numbers words or rows.
    #[inline(always)]
    fn flip(self, axis: u8) -> Self {
        match axis {
            6 => each!(|row| self.0[row].slide_within_blocks::<1>(self.0[row])),
            7 => each!(|row| self.0[row].slide::<2>(self.0[row])),
            8 => each!(|row| self.0[row ^ 1]),
            _ => each!(|row| self.0[row ^ 2]),
        }
    }

    #[inline(always)]
    fn where_vacant(self, axis: u8) -> Self {
        self & !Four::of(self.0[0].simd, &OCCUPIED[usize::from(axis)])
    }

    /// Moves each bit of a tile to the place with the defender on `axis` taken away. Those without one are dropped.
    #[inline(always)]
    pub fn lower(self, axis: u8) -> Self {
        self.down(axis).where_vacant(axis)
    }

    /// Moves each bit of a tile to the place with a defender added on `axis`. Those that have one are dropped.
    #[inline(always)]
    pub fn raise(self, axis: u8) -> Self {
        self.where_vacant(axis).up(axis)
    }

    /// Exchanges an axis within the rows with the one that tells these rows from `other`: gives the halves of both
    /// where `axis` is vacant, then those where it is occupied.
    #[inline(always)]
    pub fn exchange(self, other: Self, axis: u8) -> (Self, Self) {
        let axis = axis % ROW_AXES;
        let vacant = !Four::splat(self.0[0].simd, OCCUPIED[usize::from(axis)][0]);
        let differing = (self.down(axis) ^ other) & vacant;
        (self ^ differing.up(axis), other ^ differing)
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident) => {
        impl<S: Simd> ops::$trait for Four<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each!(|row| self.0[row].$method(other.0[row]))
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl<S: Simd> ops::Not for Four<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        each!(|row| !self.0[row])
    }
}

/// The bit that an axis sets in a tile's number; 0 for an axis within the tile.
#[inline(always)]
pub(super) fn tile_bit(axis: u8) -> usize {
    1 << axis >> TILE_AXES
}

/// Runs `$body` for each axis within a tile, compiled apart so that its shifts and masks are constants.
macro_rules! for_tile_axes {
    (|$axis:ident| $body:block) => {
        for_tile_axes!($axis $body 0 1 2 3 4 5 6 7 8 9)
    };
    ($axis:ident $body:block $($number:literal)+) => {
        $({ let $axis: u8 = $number; $body })+
    };
}
pub(super) use for_tile_axes;

/// The axes that number tiles and are vacant in `tile`, of a cube of `tiles` tiles.
#[inline(always)]
pub(super) fn vacant_axes(tile: usize, tiles: usize) -> impl Iterator<Item = u8> {
    set_bits((!tile & (tiles - 1)) as u64).map(|bit| TILE_AXES + bit as u8)
}
