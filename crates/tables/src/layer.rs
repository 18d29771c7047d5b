//! A layer in memory: one bit for each position, cube after cube.

use std::ops::Range;

use memmap2::MmapMut;
use rayon::prelude::*;

use crate::{
    Error,
    bans::KeyList,
    cube::{ROW_AXES, Row},
    keys::{axis_count, key_count},
};

/// The number of rows in each cube of a layer.
pub(crate) fn cube_rows(layer: u8) -> usize {
    1 << (axis_count(layer) - ROW_AXES)
}

/// The number of rows in the cubes of a layer's plain keys.
pub(crate) fn layer_rows(layer: u8) -> usize {
    key_count(layer) * cube_rows(layer)
}

/// The size of a layer in memory.
pub(crate) fn layer_bytes(layer: u8) -> u64 {
    (layer_rows(layer) * size_of::<Row>()) as u64
}

/// The cubes of all keys with one number of attackers. Pages that are never written cost no memory.
pub(crate) struct Layer {
    pieces: u8,
    cubes: usize,
    memory: MmapMut,
}

impl Layer {
    /// A layer of the plain keys, with no bit set.
    pub fn new(pieces: u8) -> Result<Layer, Error> {
        Layer::of(&KeyList::plain(pieces))
    }

    /// A layer of these keys, with no bit set.
    pub fn of(keys: &KeyList) -> Result<Layer, Error> {
        Layer::with_cubes(keys.layer, keys.len())
    }

    fn with_cubes(pieces: u8, cubes: usize) -> Result<Layer, Error> {
        let memory =
            MmapMut::map_anon(cubes * cube_rows(pieces) * size_of::<Row>()).map_err(Error::Memory)?;
        // Only a hint: without huge pages the solver is slower, and no less right.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Layer { pieces, cubes, memory })
    }

    /// Makes this the layer of other `pieces`, with any bits set. Memory is kept if it suffices: clearing new
    /// pages takes as long as a cheap pass over them.
    pub fn reuse_for(&mut self, pieces: u8) -> Result<(), Error> {
        if (self.memory.len() as u64) < layer_bytes(pieces) {
            *self = Layer::new(pieces)?;
        }
        (self.pieces, self.cubes) = (pieces, key_count(pieces));
        Ok(())
    }

    /// The number of attackers.
    pub fn pieces(&self) -> u8 {
        self.pieces
    }

    #[inline]
    pub fn rows(&self) -> &[Row] {
        &bytemuck::cast_slice(&self.memory)[..self.cubes * cube_rows(self.pieces)]
    }

    pub fn rows_mut(&mut self) -> &mut [Row] {
        &mut bytemuck::cast_slice_mut(&mut self.memory)[..self.cubes * cube_rows(self.pieces)]
    }

    #[inline]
    pub fn cube(&self, cube: usize) -> &[Row] {
        let length = cube_rows(self.pieces);
        &self.rows()[cube * length..][..length]
    }

    /// Each cube, to be changed on all cores.
    pub fn cubes_mut(&mut self) -> impl IndexedParallelIterator<Item = &mut [Row]> {
        self.some_cubes_mut(0..self.cubes)
    }

    pub fn some_cubes_mut(&mut self, cubes: Range<usize>) -> impl IndexedParallelIterator<Item = &mut [Row]> {
        let length = cube_rows(self.pieces);
        self.rows_mut()[cubes.start * length..cubes.end * length].par_chunks_exact_mut(length)
    }
}

/// The binary digits of a number up to 255.
pub(crate) const MOST_DIGITS: usize = 8;

/// The same run of rows in each layer of [`Digits`].
pub(crate) type DigitRows<'a> = arrayvec::ArrayVec<&'a mut [Row], MOST_DIGITS>;

/// A small number for each position, as one layer for each binary digit, the lowest first.
#[derive(Default)]
pub(crate) struct Digits(pub Vec<Layer>);

impl Digits {
    /// Adds digits of the size of `like` until `number` fits.
    pub fn widen(&mut self, like: &Layer, number: u8) -> Result<(), Error> {
        while self.0.len() < digits_of(number) {
            self.0.push(Layer::with_cubes(like.pieces, like.cubes)?);
        }
        Ok(())
    }

    /// Cuts the digits into runs of `length` rows, and gives some of them to be changed side by side.
    pub fn runs_mut(&mut self, length: usize, runs: Range<usize>) -> Vec<DigitRows<'_>> {
        let mut digits: Vec<_> = self
            .0
            .iter_mut()
            .map(|digit| digit.rows_mut()[runs.start * length..].chunks_mut(length))
            .collect();
        runs.map(|_| digits.iter_mut().filter_map(Iterator::next).collect()).collect()
    }
}

/// The number of binary digits of `number`.
pub(crate) fn digits_of(number: u8) -> usize {
    (u8::BITS - number.leading_zeros()) as usize
}

/// A solved layer of the moving phase.
pub(crate) struct SolvedLayer {
    /// Where the attacker, to move, wins.
    pub wins: Layer,
    /// In how many of its own moves: a win in `n` moves takes `2n - 1` plies. No digits if solved for outcomes.
    pub moves: Digits,
    /// For each cube, a number of moves that none of its wins exceeds; 0 if solved for outcomes.
    pub longest: Vec<u8>,
}

impl SolvedLayer {
    /// These wins, with nothing known of their lengths.
    pub fn untimed(wins: Layer) -> SolvedLayer {
        SolvedLayer { longest: vec![0; wins.cubes], moves: Digits::default(), wins }
    }
}
