//! Files of wins: a layer's bits, each block one zstd frame. Places that the file does not cover are 0.

use rayon::prelude::*;

use super::{BLOCK_ROWS, Codec, Folder, Part, TableFile, TableId, file};
use crate::{
    Error,
    cube::{CountMask, Row},
    layer::{Layer, cube_rows},
};

pub(crate) fn write_wins(folder: &Folder, part: Part, wins: &Layer) -> Result<(), Error> {
    let table = TableId { part, layer: wins.pieces() };
    let (covered, length) = (CountMask::new(folder.defenders(table)), cube_rows(table.layer));
    file::write(folder, table, |codec, block| {
        let rows = wins.rows().iter().enumerate().skip(block * BLOCK_ROWS).take(BLOCK_ROWS);
        let masked = |(number, row): (usize, &Row)| {
            let mask = covered.of(number & (length - 1));
            Row(std::array::from_fn(|word| row.0[word] & mask.0[word]))
        };
        codec.pack(bytemuck::cast_slice(&rows.map(masked).collect::<Vec<Row>>()))
    })
}

impl TableFile {
    /// Reads a block of wins into `rows`, which must have its length.
    pub fn wins_block(&self, codec: &mut Codec, block: usize, rows: &mut [Row]) -> Result<(), Error> {
        self.read(block, |packed| codec.unpack(packed, bytemuck::cast_slice_mut(rows)))
    }
}

pub(crate) fn read_wins(folder: &Folder, part: Part, wins: &mut Layer) -> Result<(), Error> {
    let file = TableFile::open(folder, TableId { part, layer: wins.pieces() })?;
    let blocks = wins.rows_mut().par_chunks_mut(BLOCK_ROWS).enumerate();
    blocks.try_for_each_init(Codec::default, |codec, (block, rows)| file.wins_block(codec, block, rows))
}
