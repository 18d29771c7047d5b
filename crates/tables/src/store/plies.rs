//! Files of plies: for each win of the matching block of wins, the attacker's moves to the end.

use rayon::prelude::*;

use super::{BLOCK_ROWS, Codec, Folder, Part, Table, TableFile, file};
use crate::{
    Error,
    cube::Row,
    layer::{Digits, Layer, Solved, cube_rows, digits_of},
};

const ZSTD_LEVEL: i32 = 1;

/// For each position of a block, the moves in which the attacker wins; 0 where it does not.
pub(crate) struct MovesBlock(pub Vec<u8>);

/// The lowest bit of each byte of a word.
const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// Each bit of a byte as a byte of its own.
static SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        spread[entry / 8] |= (((entry / 8) >> (entry % 8) & 1) as u64) << (8 * (entry % 8));
        entry += 1;
    }
    spread
};

fn block_of(layer: &Layer, block: usize) -> &[Row] {
    layer.rows().chunks(BLOCK_ROWS).nth(block).unwrap_or_default()
}

impl MovesBlock {
    fn from_digits(solved: &Solved, block: usize) -> MovesBlock {
        let mut words = vec![0_u64; 32 * block_of(&solved.wins, block).len()];
        for (place, digit) in solved.moves.0.iter().enumerate() {
            let bytes: &[u8] = bytemuck::cast_slice(block_of(digit, block));
            for (word, &byte) in words.iter_mut().zip(bytes) {
                *word |= SPREAD[usize::from(byte)] << place;
            }
        }
        MovesBlock(bytemuck::cast_slice(&words).to_vec())
    }

    /// Sets each bit of `rows` to the lowest bit of its position's byte after `shift`.
    fn to_digit(&self, shift: usize, rows: &mut [Row]) {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(rows);
        for (byte, &moves) in bytes.iter_mut().zip(self.0.as_chunks().0) {
            let bits = u64::from_le_bytes(moves) >> shift & EACH_BYTE;
            *byte = (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        }
    }

    /// Sets `rows` to the wins that take at most `most` moves.
    pub fn keep_within(mut self, most: u8, rows: &mut [Row]) {
        for moves in &mut self.0 {
            *moves = u8::from(moves.wrapping_sub(1) < most);
        }
        self.to_digit(0, rows);
    }
}

pub(crate) fn write_moves(folder: &Folder, solved: &Solved) -> Result<(), Error> {
    file::write(folder, Table { part: Part::Plies, layer: solved.wins.pieces() }, |codec, block| {
        codec.pack(&MovesBlock::from_digits(solved, block).0, ZSTD_LEVEL)
    })
}

impl TableFile {
    /// Reads a block of plies, given the same block of wins.
    pub fn moves_block(&self, codec: &mut Codec, block: usize, wins: &[Row]) -> Result<MovesBlock, Error> {
        let mut moves = vec![0; 256 * wins.len()];
        self.read(block, |packed| codec.unpack(packed, &mut moves))?;
        Ok(MovesBlock(moves))
    }
}

/// Reads the plies that belong to `wins`.
pub(crate) fn read_moves(folder: &Folder, wins: Layer) -> Result<Solved, Error> {
    let layer = wins.pieces();
    let file = TableFile::open(folder, Table { part: Part::Plies, layer })?;
    let mut moves = Digits::default();
    moves.widen(layer, u8::MAX)?;
    let blocks =
        moves.runs_mut(BLOCK_ROWS, 0..wins.rows().len().div_ceil(BLOCK_ROWS)).into_par_iter().enumerate();
    let longest = blocks.map_init(Codec::default, |codec, (block, digits)| {
        let moves = file.moves_block(codec, block, block_of(&wins, block))?;
        let longest = moves.0.iter().copied().max().unwrap_or(0);
        for (place, rows) in digits.into_iter().enumerate().take(digits_of(longest)) {
            moves.to_digit(place, rows);
        }
        Ok(longest)
    });
    let of_blocks = longest.collect::<Result<Vec<u8>, Error>>()?;
    let of_cube = |first_row: usize| {
        let blocks = first_row / BLOCK_ROWS..(first_row + cube_rows(layer)).div_ceil(BLOCK_ROWS);
        of_blocks[blocks].iter().copied().max().unwrap_or(0)
    };
    let longest = (0..wins.rows().len()).step_by(cube_rows(layer)).map(of_cube).collect();
    Ok(Solved { wins, moves, longest })
}
