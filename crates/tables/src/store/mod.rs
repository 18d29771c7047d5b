//! Tables on disk: a folder for each rule set, and in it a file for each layer of each stored part.

mod file;
mod late;
mod plies;
mod wins;

use std::{
    fmt,
    ops::Range,
    path::{Path, PathBuf},
};

pub(crate) use file::{Codec, TableFile};
pub(crate) use late::{LateWin, write_late};
use merels_rules::{Remake, Rules, Side};
pub(crate) use plies::{MovesBlock, read_moves, write_moves};
pub(crate) use wins::{read_wins, write_wins};

use crate::{
    cube::{CountMask, Row},
    layer::{cube_rows, layer_rows},
    scope::{Counts, Scope, mover},
};

/// The rows in a block, the unit of compression and of checksums.
pub(crate) const BLOCK_ROWS: usize = 256;

/// The positions in a block.
pub(crate) const BLOCK_BITS: usize = 256 * BLOCK_ROWS;

/// No ply of placing from this one on need be stored: they are the largest, and have the fewest moves to search.
const CROWDED_PLY: u8 = 20;

/// What a file says about the positions of its layer. The attacker is the side to move, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Part {
    /// Which are won after this many plies. [`Scope::moving_ply`] stands for all with empty hands.
    Wins(u8),
    /// Which wins with empty hands a solve for outcomes found quickly. Plies take its place.
    Quick,
    /// Which it found late, and when. Plies take its place too.
    Late,
    /// How long each win with empty hands takes.
    Plies,
    /// How long each win under the ten-move count takes, up to its next capture.
    Counts,
    /// Which are won with empty hands in spite of the attacker's ban.
    Banned,
    /// Where the defender has just made a swing that would save it but for its ban: 0 for the first swing that leads
    /// there, in the order of their places, and 1 for any other. Only the solver reads this, for the layer above.
    Swings(usize),
    /// Which are won with empty hands and the defender to move. Only the solver reads this, for Black's last placement.
    Losses,
}

/// One file of a rule set's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct TableId {
    pub part: Part,
    /// The number of pieces that the side to move has on the board.
    pub layer: u8,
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
            _ => self.scope.moving_ply(),
        };
        (ply, mover(ply))
    }

    /// Every part that a folder can have.
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        let (rules, is_tournament) = (&self.scope.rules, self.scope.is_tournament());
        let others = [
            Some(Part::Quick),
            Some(Part::Late),
            (!is_tournament).then_some(Part::Plies),
            rules.ten_moves.then_some(Part::Counts),
            (rules.remake == Remake::NoSwing).then_some(Part::Banned),
            (rules.remake == Remake::NoSwing).then_some(Part::Swings(0)),
            (rules.remake == Remake::NoSwing).then_some(Part::Swings(1)),
            is_tournament.then_some(Part::Losses),
        ];
        (0..=self.scope.moving_ply()).map(Part::Wins).chain(others.into_iter().flatten())
    }

    /// Whether every solve stores a part. While placing, each side's wins are stored at every second turn of its
    /// own, so that a probe searches at most three plies, or five on a crowded board.
    pub fn requires(&self, part: Part) -> bool {
        match part {
            Part::Wins(ply) => part == self.moving() || ply % 4 >= 2 && ply < CROWDED_PLY,
            _ => !matches!(part, Part::Quick | Part::Late | Part::Plies),
        }
    }

    /// The files of a part.
    pub fn tables(&self, part: Part) -> impl Iterator<Item = TableId> + use<> {
        let (ply, side) = self.ply(part);
        self.scope.layers(ply, side).iter().map(move |layer| TableId { part, layer })
    }

    /// The numbers of defenders that a file covers.
    pub fn defenders(&self, table: TableId) -> Counts {
        let (ply, side) = self.ply(table.part);
        match table.part {
            Part::Counts => self.scope.counted(table.layer),
            Part::Losses => Counts::below(self.scope.rules.pieces() + 1),
            _ => self.scope.defenders(ply, side, table.layer),
        }
    }

    /// The rows of its layer that a file holds.
    pub fn rows(&self, TableId { part, layer }: TableId) -> Range<usize> {
        let all = || self.scope.moving_keys(layer).len() * cube_rows(layer);
        match part {
            Part::Banned => layer_rows(layer)..all(),
            Part::Swings(_) => 0..all(),
            _ => 0..layer_rows(layer),
        }
    }

    pub fn blocks(&self, table: TableId) -> usize {
        self.rows(table).len().div_ceil(BLOCK_ROWS)
    }

    /// The rows of its layer that one block of a file holds.
    pub fn block_rows(&self, table: TableId, block: usize) -> Range<usize> {
        let Range { start, end } = self.rows(table);
        start + block * BLOCK_ROWS..end.min(start + (block + 1) * BLOCK_ROWS)
    }

    /// What clears, in a block of rows, the places that a file does not cover.
    pub fn covering(&self, table: TableId) -> impl Fn(usize, &[Row]) -> Vec<Row> + use<> {
        let (covered, length) = (CountMask::new(self.defenders(table)), cube_rows(table.layer));
        move |block, rows| {
            let masked = |(row, number): (&Row, usize)| {
                let mask = covered.of(number & (length - 1));
                Row(std::array::from_fn(|word| row.0[word] & mask.0[word]))
            };
            rows.iter().zip(block * BLOCK_ROWS..).map(masked).collect()
        }
    }

    pub fn name(&self, TableId { part, layer }: TableId) -> impl fmt::Display {
        match part {
            Part::Quick => format!("moving-{layer:02}.quick"),
            Part::Late => format!("moving-{layer:02}.late"),
            Part::Plies => format!("moving-{layer:02}.plies"),
            Part::Counts => format!("moving-{layer:02}.counts"),
            Part::Banned => format!("moving-{layer:02}.banned"),
            Part::Swings(which) => format!("moving-{layer:02}.swings{which}"),
            Part::Losses => format!("moving-{layer:02}.losses"),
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
