//! Files of wins: a layer's bits, each block one zstd frame. Places that the file does not cover are 0.

use rayon::prelude::*;

use super::{BLOCK_ROWS, Codec, Folder, Part, TableFile, TableId, file};
use crate::{Error, cube::Row, layer::Layer};

pub(crate) fn write_wins(folder: &Folder, part: Part, wins: &Layer) -> Result<(), Error> {
    let table = TableId { part, layer: wins.pieces() };
    let covered = folder.covering(table);
    file::write(folder, table, |codec, block| {
        codec.pack(bytemuck::cast_slice(&covered(block, &wins.rows()[folder.block_rows(table, block)])))
    })
}

impl TableFile {
    /// Reads a block of wins into `rows`, which must have its length.
    pub fn wins_block(&self, codec: &mut Codec, block: usize, rows: &mut [Row]) -> Result<(), Error> {
        self.read(block, |packed| codec.unpack(packed, bytemuck::cast_slice_mut(rows)))
    }
}

pub(crate) fn read_wins(folder: &Folder, part: Part, wins: &mut Layer) -> Result<(), Error> {
    let table = TableId { part, layer: wins.pieces() };
    let file = TableFile::open(folder, table)?;
    let blocks = wins.rows_mut()[folder.rows(table)].par_chunks_mut(BLOCK_ROWS).enumerate();
    blocks.try_for_each_init(Codec::default, |codec, (block, rows)| file.wins_block(codec, block, rows))
}
