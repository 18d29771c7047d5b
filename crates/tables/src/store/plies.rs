//! Files of plies and of counts: for each covered win of the matching block of wins, one byte with the attacker's moves.

use rayon::prelude::*;

use super::{BLOCK_ROWS, Codec, Folder, Part, TableFile, TableId, file};
use crate::{
    Error,
    cube::{Row, set_bits},
    layer::{Digits, Layer, SolvedLayer, cube_rows, digits_of, layer_rows},
};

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
    layer.rows()[..layer_rows(layer.pieces())].chunks(BLOCK_ROWS).nth(block).unwrap_or_default()
}

fn words(rows: &[Row]) -> &[u64] {
    bytemuck::cast_slice(rows)
}

impl MovesBlock {
    fn from_digits(solved: &SolvedLayer, block: usize) -> MovesBlock {
        let mut moves = vec![0; 256 * block_of(&solved.wins, block).len()];
        for (place, digit) in solved.moves.0.iter().enumerate() {
            let rows = block_of(digit, block);
            let bytes: &[u8] =
                if rows.iter().all(|&row| row == Row::NONE) { &[] } else { bytemuck::cast_slice(rows) };
            for (eight, &byte) in moves.as_chunks_mut().0.iter_mut().zip(bytes) {
                *eight = (u64::from_le_bytes(*eight) | SPREAD[usize::from(byte)] << place).to_le_bytes();
            }
        }
        MovesBlock(moves)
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

/// Every win of `solved` must be one that the file covers.
pub(crate) fn write_moves(folder: &Folder, part: Part, solved: &SolvedLayer) -> Result<(), Error> {
    file::write(folder, TableId { part, layer: solved.wins.pieces() }, |codec, block| {
        let (MovesBlock(moves), wins) =
            (MovesBlock::from_digits(solved, block), block_of(&solved.wins, block));
        let mut of_wins = Vec::with_capacity(moves.len());
        for (&word, moves) in words(wins).iter().zip(moves.as_chunks::<64>().0) {
            match word {
                u64::MAX => of_wins.extend_from_slice(moves),
                _ => of_wins.extend(set_bits(word).map(|bit| moves[bit])),
            }
        }
        codec.pack(&of_wins)
    })
}

impl TableFile {
    /// Reads a block of plies, given the same block of wins.
    pub fn moves_block(&self, codec: &mut Codec, block: usize, wins: &[Row]) -> Result<MovesBlock, Error> {
        let mut of_wins = vec![0; words(wins).iter().map(|word| word.count_ones() as usize).sum()];
        self.read(block, |packed| codec.unpack(packed, &mut of_wins))?;
        let (mut moves, mut next) = (vec![0; 256 * wins.len()], 0);
        for (&word, moves) in words(wins).iter().zip(moves.as_chunks_mut::<64>().0) {
            if word == u64::MAX {
                moves.copy_from_slice(&of_wins[next..next + 64]);
                next += 64;
            } else {
                for bit in set_bits(word) {
                    moves[bit] = of_wins[next];
                    next += 1;
                }
            }
        }
        Ok(MovesBlock(moves))
    }
}

/// Reads the plies that belong to `wins`.
pub(crate) fn read_moves(folder: &Folder, wins: Layer) -> Result<SolvedLayer, Error> {
    let layer = wins.pieces();
    let file = TableFile::open(folder, TableId { part: Part::Plies, layer })?;
    let mut moves = Digits::default();
    moves.widen(&wins, u8::MAX)?;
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
    Ok(SolvedLayer { wins, moves, longest })
}
