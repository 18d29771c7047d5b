//! Tables on disk: a folder for each rule set, and in it a file for each layer of each stored part.

mod file;
mod plies;
mod wins;

use std::{
    fmt,
    path::{Path, PathBuf},
};

pub(crate) use file::{Codec, TableFile};
use merels_rules::{Rules, Side};
pub(crate) use plies::{MovesBlock, read_moves, write_moves};
pub(crate) use wins::{read_wins, write_wins};

use crate::{
    layer::layer_rows,
    scope::{Counts, Scope, mover},
};

/// The rows in a block, the unit of compression and of checksums.
pub(crate) const BLOCK_ROWS: usize = 256;

/// The positions in a block.
pub(crate) const BLOCK_BITS: usize = 256 * BLOCK_ROWS;

/// No ply of placing from this one on need be stored: they are the largest, and have the fewest moves to search.
const CROWDED_PLY: u8 = 20;

/// What a file says about the positions of its layer. The attacker is always the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Part {
    /// Which are won after this many plies. [`Scope::moving_ply`] stands for all with empty hands.
    Wins(u8),
    /// How long each win with empty hands takes.
    Plies,
}

/// One file of a rule set's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct TableId {
    pub part: Part,
    /// The number of pieces that the side to move has on the board.
    pub layer: u8,
}

impl TableId {
    pub fn blocks(self) -> usize {
        layer_rows(self.layer).div_ceil(BLOCK_ROWS)
    }
}

/// The place of one rule set's tables.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    pub scope: Scope,
    pub path: PathBuf,
}

impl Folder {
    pub fn new(dir: &Path, rules: &Rules) -> Result<Folder, crate::Error> {
        let scope = Scope::new(rules)?;
        Ok(Folder { path: dir.join(scope.rules.to_string()), scope })
    }

    /// The part that holds the wins with empty hands.
    pub fn moving(&self) -> Part {
        Part::Wins(self.scope.moving_ply())
    }

    /// The plies played before the positions of a part, and the side to move in them.
    pub fn ply(&self, part: Part) -> (u8, Side) {
        let ply = match part {
            Part::Wins(ply) => ply,
            Part::Plies => self.scope.moving_ply(),
        };
        (ply, mover(ply))
    }

    /// Every part that a folder can have.
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        (0..=self.scope.moving_ply()).map(Part::Wins).chain([Part::Plies])
    }

    /// Whether every solve stores a part. While placing, each side's wins are stored at every second turn of its
    /// own, so that a probe searches at most three plies, or five on a crowded board.
    pub fn requires(&self, part: Part) -> bool {
        part == self.moving() || matches!(part, Part::Wins(ply) if ply % 4 >= 2 && ply < CROWDED_PLY)
    }

    /// The files of a part.
    pub fn tables(&self, part: Part) -> impl Iterator<Item = TableId> + use<> {
        let (ply, side) = self.ply(part);
        self.scope.layers(ply, side).iter().map(move |layer| TableId { part, layer })
    }

    /// The numbers of defenders that a file covers.
    pub fn defenders(&self, table: TableId) -> Counts {
        let (ply, side) = self.ply(table.part);
        self.scope.defenders(ply, side, table.layer)
    }

    pub fn name(&self, TableId { part, layer }: TableId) -> impl fmt::Display {
        match part {
            Part::Plies => format!("moving-{layer:02}.plies"),
            _ if part == self.moving() => format!("moving-{layer:02}.wins"),
            Part::Wins(ply) => format!("ply{ply:02}-{layer:02}.wins"),
        }
    }

    pub fn path_of(&self, table: TableId) -> PathBuf {
        self.path.join(self.name(table).to_string())
    }

    /// Whether a file is there, sound or not.
    pub fn has(&self, table: TableId) -> bool {
        self.path_of(table).exists()
    }
}
