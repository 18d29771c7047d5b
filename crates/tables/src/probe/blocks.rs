//! Reading single positions from the files, through a bounded cache of unpacked blocks.

use std::hash::BuildHasher;

use merels_rules::{PointSet, Position};
use rustc_hash::FxBuildHasher;

use crate::{
    Error, Tablebase,
    cube::Row,
    keys::Frame,
    layer::layer_rows,
    store::{BLOCK_BITS, BLOCK_ROWS, Codec, MovesBlock, Part, TableId},
};

/// The blocks kept, of 8 KB and of 64 KB: at most 48 MB in all.
const WINS_KEPT: usize = 4096;
const MOVES_KEPT: usize = 256;

/// The sets of attackers whose cubes are remembered.
const FRAMES_KEPT: usize = 64;

/// A cache in which each key has one slot.
struct Slots<K, V>(Vec<Option<Box<(K, V)>>>);

impl<K: Copy + Eq + std::hash::Hash, V> Slots<K, V> {
    fn new(slots: usize) -> Self {
        Slots(std::iter::repeat_with(|| None).take(slots).collect())
    }

    fn get(&mut self, key: K, make: impl FnOnce() -> Result<V, Error>) -> Result<&V, Error> {
        let slot = FxBuildHasher.hash_one(key) as usize & (self.0.len() - 1);
        let entry = match self.0[slot].take() {
            Some(entry) if entry.0 == key => entry,
            _ => Box::new((key, make()?)),
        };
        Ok(&self.0[slot].insert(entry).1)
    }
}

/// The place of a position in the files of its side to move.
#[derive(Clone, Copy)]
struct Location {
    layer: u8,
    block: usize,
    bit: usize,
}

pub(super) struct Blocks<'a> {
    tables: &'a Tablebase,
    codec: Codec,
    frames: Slots<PointSet, Frame>,
    wins: Slots<(TableId, usize), Vec<Row>>,
    moves: Slots<(TableId, usize), MovesBlock>,
}

impl<'a> Blocks<'a> {
    pub fn new(tables: &'a Tablebase) -> Blocks<'a> {
        let (frames, wins, moves) = (Slots::new(FRAMES_KEPT), Slots::new(WINS_KEPT), Slots::new(MOVES_KEPT));
        Blocks { tables, codec: Codec::default(), frames, wins, moves }
    }

    fn place(&mut self, position: &Position) -> Result<Location, Error> {
        let (attackers, defenders) = (position.pieces(position.turn()), position.pieces(!position.turn()));
        let bit = self.frames.get(attackers, || Ok(Frame::new(attackers)))?.bit(defenders);
        let (block, bit) = ((bit / BLOCK_BITS as u64) as usize, (bit % BLOCK_BITS as u64) as usize);
        Ok(Location { layer: attackers.len(), block, bit })
    }

    /// Whether the side to move wins a covered position of a stored part.
    pub fn wins(&mut self, part: Part, position: &Position) -> Result<bool, Error> {
        let Location { layer, block, bit } = self.place(position)?;
        let table = TableId { part, layer };
        let rows = self.wins.get((table, block), || read_wins(self.tables, &mut self.codec, table, block))?;
        Ok(Row::bit(rows, bit))
    }

    /// The moves in which the side to move wins with empty hands; 0 if it does not.
    pub fn moves_to_win(&mut self, position: &Position) -> Result<u8, Error> {
        let Location { layer, block, bit } = self.place(position)?;
        let table = TableId { part: Part::Plies, layer };
        let moves = self.moves.get((table, block), || {
            let wins = TableId { part: self.tables.folder.moving(), layer };
            let wins =
                self.wins.get((wins, block), || read_wins(self.tables, &mut self.codec, wins, block))?;
            self.tables.read(table, |file| file.moves_block(&mut self.codec, block, wins))
        })?;
        Ok(moves.0[bit])
    }
}

fn read_wins(tables: &Tablebase, codec: &mut Codec, table: TableId, block: usize) -> Result<Vec<Row>, Error> {
    let mut rows = vec![Row::NONE; BLOCK_ROWS.min(layer_rows(table.layer) - block * BLOCK_ROWS)];
    tables.read(table, |file| file.wins_block(codec, block, &mut rows))?;
    Ok(rows)
}
