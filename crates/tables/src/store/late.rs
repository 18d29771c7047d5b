//! Files of late wins. A block has their number in 32 bits, and then packs three runs with a byte for each: the low and the
//! high byte of the step from the place before, and the sweep.

use std::mem;

use super::{BLOCK_BITS, Codec, Folder, Part, TableFile, TableId, file};
use crate::{Error, layer::cube_rows};

/// A win that a sweep for outcomes found late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LateWin(u32);

impl LateWin {
    #[inline]
    pub fn new(place: usize, sweep: u8) -> LateWin {
        LateWin((place as u32) << 8 | u32::from(sweep))
    }

    /// Its place in its cube.
    fn place(self) -> usize {
        (self.0 >> 8) as usize
    }
}

/// `of_cubes` has each cube's late wins in order.
pub(crate) fn write_late(folder: &Folder, layer: u8, of_cubes: &[Vec<LateWin>]) -> Result<(), Error> {
    let (table, cube_bits) = (TableId { part: Part::Late, layer }, 256 * cube_rows(layer));
    file::write(folder, table, |codec, block| {
        let (rows, mut runs, mut before) = (folder.block_rows(table, block), [const { Vec::new() }; 3], 0);
        let (first, end) = (256 * rows.start, 256 * rows.end);
        for (cube, wins) in of_cubes.iter().enumerate().take(end.div_ceil(cube_bits)).skip(first / cube_bits)
        {
            let bit = |win: &LateWin| cube * cube_bits + win.place();
            let wins = &wins[wins.partition_point(|win| bit(win) < first)..];
            for win in wins.iter().take_while(|win| bit(win) < end) {
                let place = (bit(win) - first) as u16;
                let [low, high] = (place - mem::replace(&mut before, place)).to_le_bytes();
                runs.iter_mut().zip([low, high, win.0 as u8]).for_each(|(run, byte)| run.push(byte));
            }
        }
        Ok([&(runs[0].len() as u32).to_le_bytes(), &codec.pack(&runs.concat())?[..]].concat())
    })
}

impl TableFile {
    /// The places and sweeps of a block's late wins.
    pub fn late_block(&self, codec: &mut Codec, block: usize) -> Result<Vec<(u16, u8)>, Error> {
        self.read(block, |bytes| {
            let (&count, packed) = bytes.split_first_chunk()?;
            let count = BLOCK_BITS.min(u32::from_le_bytes(count) as usize);
            let (mut runs, mut place) = (vec![0; 3 * count], 0_u16);
            codec.unpack(packed, &mut runs)?;
            let win = |index: usize| {
                place = place.wrapping_add(u16::from_le_bytes([runs[index], runs[count + index]]));
                (place, runs[2 * count + index])
            };
            Some((0..count).map(win).collect())
        })
    }
}
