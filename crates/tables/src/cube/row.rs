//! A cube is a run of 256-bit rows. Its eight lowest axes lie within a row, and the others number the rows.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{prelude::*, u64x4};

use crate::scope::Counts;

#[cfg(target_endian = "big")]
compile_error!("rows are permuted and stored as little-endian bytes");

/// The number of axes that lie within a row.
pub(crate) const ROW_AXES: u8 = 8;

/// One bit for each of 256 sets of defenders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Row(pub [u64; 4]);

impl Row {
    pub const NONE: Row = Row([0; 4]);
    pub const ALL: Row = Row([u64::MAX; 4]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, bits: u64x4<S>) {
        bits.store_array(&mut self.0);
    }

    /// Adds `bits` to those that are set.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, bits: u64x4<S>) {
        self.store(self.load(bits.simd) | bits);
    }

    /// Whether any of `bits` is set.
    #[inline(always)]
    pub fn any<S: Simd>(bits: u64x4<S>) -> bool {
        bits.to_array() != [0; 4]
    }

    /// One bit of a run of rows.
    #[inline]
    pub fn bit(rows: &[Row], place: usize) -> bool {
        rows[place / 256].0[place / 64 % 4] >> (place % 64) & 1 == 1
    }

    /// Changes one bit of a run of rows.
    #[inline]
    pub fn set_bit(rows: &mut [Row], place: usize, value: bool) {
        let word = &mut rows[place / 256].0[place / 64 % 4];
        *word = *word & !(1 << (place % 64)) | u64::from(value) << (place % 64);
    }
}

/// The places of the ones in a number, the lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// The bit that an axis sets in a row's number; 0 for an axis within the row.
#[inline(always)]
pub(super) fn row_bit(axis: u8) -> usize {
    1 << axis >> ROW_AXES
}

/// The numbers of a cube's rows, leaving out those that hold only sets of too many defenders.
///
/// Operations may leave anything at places with too many defenders, and never let it reach the others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows {
    bits: usize,
    most: u32,
}

impl Rows {
    /// The rows of a cube of `length` rows that hold a set of at most `most` defenders.
    #[inline(always)]
    pub fn new(length: usize, most: u8) -> Rows {
        Rows { bits: length - 1, most: most.into() }
    }

    /// Those of these rows whose numbers have none of `bits`.
    #[inline(always)]
    pub(super) fn without(self, bits: usize) -> Rows {
        Rows { bits: self.bits & !bits, ..self }
    }

    /// These rows in fours: the number of each four's first row, and the two lowest bits, which number the rest.
    #[inline(always)]
    pub(super) fn in_fours(self) -> (Rows, [usize; 2]) {
        let lowest = |bits: usize| bits & bits.wrapping_neg();
        let low = lowest(self.bits);
        let high = lowest(self.bits ^ low);
        (self.without(low | high), [low, high])
    }

    /// Sets at least these rows of `cube` to `value`.
    #[inline(always)]
    pub fn fill(self, cube: &mut [Row], value: Row) {
        for tile in (Rows { bits: self.bits / 4, ..self }) {
            cube.as_chunks_mut().0[tile] = [value; 4];
        }
    }
}

impl IntoIterator for Rows {
    type Item = usize;
    type IntoIter = RowNumbers;

    #[inline(always)]
    fn into_iter(self) -> RowNumbers {
        RowNumbers { rows: self, next: Some(0) }
    }
}

/// Goes through [`Rows`] upwards. Each step sets one bit and clears all below it.
pub(crate) struct RowNumbers {
    rows: Rows,
    next: Option<usize>,
}

impl Iterator for RowNumbers {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let (row, Rows { bits, most }) = (self.next?, self.rows);
        let mut next = row.wrapping_sub(bits) & bits;
        while next.count_ones() > most {
            next = (next | !bits).wrapping_add(next & next.wrapping_neg()) & bits;
        }
        self.next = (next != 0).then_some(next);
        Some(row)
    }
}

/// For each number of defenders, the places within a word that have so many.
const WORDS_WITH: [u64; 7] = {
    let (mut words, mut place) = ([0; 7], 0_u64);
    while place < 64 {
        words[place.count_ones() as usize] |= 1 << place;
        place += 1;
    }
    words
};

/// The places of a cube whose number of defenders is one of a set.
#[derive(Clone)]
pub(crate) struct CountMask([Row; 17]);

impl CountMask {
    pub fn new(counts: Counts) -> CountMask {
        let mut masks = [Row::NONE; 17];
        for (word, bits) in masks.iter_mut().flat_map(|mask| &mut mask.0).enumerate() {
            let outside = word as u8 / 4 + (word % 4).count_ones() as u8;
            let within = (outside..).zip(WORDS_WITH).filter(|&(defenders, _)| counts.contains(defenders));
            *bits = within.map(|(_, places)| places).sum();
        }
        CountMask(masks)
    }

    /// The mask of a cube's row.
    #[inline(always)]
    pub fn of(&self, row: usize) -> &Row {
        &self.0[(row as u16).count_ones() as usize]
    }

    /// The mask of a cube's tile.
    #[inline(always)]
    pub(super) fn of_tile(&self, tile: usize) -> [Row; 4] {
        [*self.of(4 * tile), *self.of(4 * tile + 1), *self.of(4 * tile + 2), *self.of(4 * tile + 3)]
    }
}
