//! What a sweep has changed in a cube.
//!
//! Late sweeps change most cubes, but each in a handful of places. Those are listed and followed up one by one,
//! which is then cheaper than working on the whole cube.

use fearless_simd::{prelude::*, u64x4};

use crate::cube::{Row, set_bits};

/// The changed places of one cube.
#[derive(Clone)]
pub(super) enum Changes {
    /// These, which may be none.
    Few(Vec<u32>),
    /// Too many to list.
    Many,
}

impl Changes {
    pub const NONE: Changes = Changes::Few(Vec::new());

    #[inline]
    pub fn is_empty(&self) -> bool {
        matches!(self, Changes::Few(places) if places.is_empty())
    }

    /// Adds a place, to a list of at most `most`.
    #[inline]
    pub fn add(&mut self, place: usize, most: usize) {
        match self {
            Changes::Few(places) if places.len() < most => places.push(place as u32),
            _ => *self = Changes::Many,
        }
    }

    /// Adds the places of a row.
    #[inline(always)]
    pub fn add_row<S: Simd>(&mut self, row: usize, places: u64x4<S>, most: usize) {
        if matches!(self, Changes::Few(_)) && Row::any(places) {
            for_each_place(row, places, |place| self.add(place, most));
        }
    }
}

/// Visits the places in a cube that are set in one of its rows.
#[inline(always)]
pub(super) fn for_each_place<S: Simd>(row: usize, places: u64x4<S>, mut visit: impl FnMut(usize)) {
    for (word, bits) in places.to_array().into_iter().enumerate() {
        set_bits(bits).for_each(|bit| visit(256 * row + 64 * word + bit));
    }
}

/// The most new wins of a cube of `length` rows that are worth listing.
pub(super) fn most_wins(length: usize) -> usize {
    length / 8
}

/// The same for new losses, each of which is less work.
pub(super) fn most_losses(length: usize) -> usize {
    length / 2
}
