//! Reading single positions from the files, through a bounded cache of unpacked blocks.

use merels_rules::{Move, PointSet, Position};

use crate::{
    Error, Tablebase,
    cube::Row,
    keys::{Frame, key_count},
    layer::layer_rows,
    slots::Slots,
    store::{BLOCK_BITS, Codec, MovesBlock, Part, TableId},
};

/// The blocks kept, of 8 KB and of 64 KB: at most 48 MB in all.
const WINS_KEPT: usize = 4096;
const MOVES_KEPT: usize = 256;

/// The sets of attackers whose cubes are remembered.
const FRAMES_KEPT: usize = 64;

/// The block that holds a bit of a file, and its place there.
fn locate(bit: u64) -> (usize, usize) {
    ((bit / BLOCK_BITS as u64) as usize, (bit % BLOCK_BITS as u64) as usize)
}

pub(super) struct Blocks<'a> {
    tables: &'a Tablebase,
    codec: Codec,
    frames: Slots<(PointSet, Option<Move>), Frame>,
    wins: Slots<(TableId, usize), Vec<Row>>,
    moves: Slots<(TableId, usize), MovesBlock>,
}

impl<'a> Blocks<'a> {
    pub fn new(tables: &'a Tablebase) -> Blocks<'a> {
        let (frames, wins, moves) = (Slots::new(FRAMES_KEPT), Slots::new(WINS_KEPT), Slots::new(MOVES_KEPT));
        Blocks { tables, codec: Codec::default(), frames, wins, moves }
    }

    /// The cube of the side to move, under `ban` if the tables have that.
    fn frame(&mut self, position: &Position, ban: Option<Move>) -> Result<&Frame, Error> {
        let (attackers, scope) = (position.pieces(position.turn()), &self.tables.folder.scope);
        let banned = |_| scope.moving_keys(attackers.len()).frame(attackers, ban);
        self.frames.get((attackers, ban), || Ok(ban.map_or_else(|| Frame::new(attackers), banned)))
    }

    /// Whether the side to move wins a covered position of a stored part, if nobody has a ban.
    pub fn wins(&mut self, part: Part, position: &Position) -> Result<bool, Error> {
        let bit = self.frame(position, None)?.bit(position.pieces(!position.turn()));
        self.bit(TableId { part, layer: position.pieces(position.turn()).len() }, bit)
    }

    /// The same under its own ban. `None` if it has none that play can bring about and that stops a mill.
    pub fn wins_under_ban(&mut self, position: &Position) -> Result<Option<bool>, Error> {
        let (us, layer) = (position.turn(), position.pieces(position.turn()).len());
        let Some(ban) = position.ban(us) else { return Ok(None) };
        let frame = self.frame(position, Some(Move::slide(ban.from, ban.to)))?;
        let bit = (frame.cube >= key_count(layer)).then(|| frame.bit(position.pieces(!us)));
        bit.map(|bit| self.bit(TableId { part: Part::Banned, layer }, bit)).transpose()
    }

    /// One bit of a layer, which this file holds.
    fn bit(&mut self, table: TableId, bit: u64) -> Result<bool, Error> {
        let first = if table.part == Part::Banned { 256 * layer_rows(table.layer) as u64 } else { 0 };
        let (block, bit) = locate(bit - first);
        let rows = self.wins.get((table, block), || read_wins(self.tables, &mut self.codec, table, block))?;
        Ok(Row::bit(rows, bit))
    }

    /// The moves in which the side to move wins with empty hands, by a part of plies or counts; 0 if it does not.
    pub fn moves_to_win(&mut self, part: Part, position: &Position) -> Result<u8, Error> {
        let (block, bit) = locate(self.frame(position, None)?.bit(position.pieces(!position.turn())));
        let layer = position.pieces(position.turn()).len();
        let table = TableId { part, layer };
        let moves = self.moves.get((table, block), || {
            let wins = TableId { part: self.tables.folder.moving(), layer };
            let wins =
                self.wins.get((wins, block), || read_wins(self.tables, &mut self.codec, wins, block))?;
            let wins = self.tables.folder.covering(table)(block, wins);
            self.tables.read(table, |file| file.moves_block(&mut self.codec, block, &wins))
        })?;
        Ok(moves.0[bit])
    }
}

fn read_wins(tables: &Tablebase, codec: &mut Codec, table: TableId, block: usize) -> Result<Vec<Row>, Error> {
    let mut rows = vec![Row::NONE; tables.folder.block_rows(table, block).len()];
    tables.read(table, |file| file.wins_block(codec, block, &mut rows))?;
    Ok(rows)
}
