//! Reading single positions from the files, through a bounded cache of unpacked blocks.

use merels_rules::{Move, PointSet, Position};

use crate::{
    Error, Tablebase,
    cube::Row,
    keys::{Frame, key_count},
    slots::Slots,
    store::{BLOCK_BITS, Codec, MovesBlock, Part, TableId},
    turns,
};

/// The blocks kept, of 8 KB and of 64 KB: at most 48 MB in all.
const WINS_KEPT: usize = 4096;
const MOVES_KEPT: usize = 256;
/// Tables have late wins in place of the larger blocks. Few of theirs hold more than a thousand.
const LATE_KEPT: usize = 1024;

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
    late: Slots<(TableId, usize), Vec<(u16, u8)>>,
}

impl<'a> Blocks<'a> {
    pub fn new(tables: &'a Tablebase) -> Blocks<'a> {
        let (frames, wins, moves) = (Slots::new(FRAMES_KEPT), Slots::new(WINS_KEPT), Slots::new(MOVES_KEPT));
        Blocks { tables, codec: Codec::default(), frames, wins, moves, late: Slots::new(LATE_KEPT) }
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
        let (block, bit) = locate(bit - 256 * self.tables.folder.rows(table).start as u64);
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

    /// For a win of the side to move with empty hands: 0 if it is quick, its turn if it is late, and else 1.
    pub fn lateness(&mut self, position: &Position) -> Result<u16, Error> {
        if self.wins(Part::Quick, position)? {
            return Ok(0);
        }
        let (frame, layer) = (self.frame(position, None)?, position.pieces(position.turn()).len());
        let (cube, (block, bit)) = (frame.cube, locate(frame.bit(position.pieces(!position.turn()))));
        let (table, cubes) =
            (TableId { part: Part::Late, layer }, self.tables.folder.scope.moving_keys(layer).len());
        let late = self.late.get((table, block), || {
            self.tables.read(table, |file| file.late_block(&mut self.codec, block))
        })?;
        let found = late.binary_search_by_key(&bit, |&(place, _)| place.into());
        Ok(found.map_or(1, |index| turns::turn(cubes, cube, late[index].1)))
    }
}

fn read_wins(tables: &Tablebase, codec: &mut Codec, table: TableId, block: usize) -> Result<Vec<Row>, Error> {
    let mut rows = vec![Row::NONE; tables.folder.block_rows(table, block).len()];
    tables.read(table, |file| file.wins_block(codec, block, &mut rows))?;
    Ok(rows)
}
