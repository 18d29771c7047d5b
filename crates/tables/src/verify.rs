//! Checking tables against their checksums and against the rules crate.

use merels_rules::{BySide, Point, PointSet, Position, Setup, Side};
use rayon::prelude::*;

use crate::{
    Error, Outcome, Prober, Tablebase, Value,
    store::{TableFile, TableId},
};

/// A position whose value is not the best of its moves' values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The position.
    pub position: Position,
    /// What the tables say of it.
    pub stored: Value,
    /// What a one-ply search says.
    pub searched: Value,
}

impl Tablebase {
    /// Checks every block of every file. Gives each file's size in bytes, or what is wrong with it.
    pub fn check_files(&self) -> impl Iterator<Item = Result<u64, Error>> {
        self.stored().map(|table| TableFile::open(&self.folder, table)?.check())
    }

    /// Compares the values and plies of `samples` random positions with a one-ply search by the rules crate.
    /// Half have empty hands, and the others are spread evenly over the files of placing.
    pub fn check_values(&self, samples: u64, seed: u64) -> Result<Vec<Mismatch>, Error> {
        let (moving, placing): (Vec<TableId>, Vec<TableId>) =
            self.stored().partition(|table| self.folder.ply(table.part).0 == self.folder.scope.moving_ply());
        let check = |prober: &mut Prober, sample: u64| {
            let mut rng = fastrand::Rng::with_seed(seed ^ sample.wrapping_mul(0x9E37_79B9_7F4A_7C15));
            let files = if sample.is_multiple_of(2) { &moving } else { &placing };
            let position = self.sample(files[rng.usize(..files.len())], &mut rng);
            self.compare(prober, &position).transpose()
        };
        (0..samples).into_par_iter().map_init(|| self.prober(), check).flatten_iter().collect()
    }

    /// A random position of a file.
    fn sample(&self, table: TableId, rng: &mut fastrand::Rng) -> Position {
        let (ply, turn) = self.folder.ply(table.part);
        let counts: Vec<u8> = self.folder.defenders(table).iter().collect();
        let mut points = Point::ALL;
        rng.shuffle(&mut points);
        let (own, others) = points.split_at(table.layer.into());
        let others = &others[..counts[rng.usize(..counts.len())].into()];
        let hands = BySide::from_fn(|side| self.folder.scope.hand(ply, side));
        let turn = if hands[turn] == 0 && rng.bool() { Side::Black } else { turn };
        let pieces = BySide::from_fn(|side| {
            if side == turn { own } else { others }.iter().copied().collect::<PointSet>()
        });
        Setup::new(pieces, hands, turn).validate(self.rules()).expect("covered counts are valid")
    }

    fn compare(&self, prober: &mut Prober, position: &Position) -> Result<Option<Mismatch>, Error> {
        let stored = prober.value(position)?;
        let searched = match position.ending(self.rules()) {
            Some(ending) => Value::new(Outcome::of_ending(ending, position.turn()), Some(0)),
            None => prober.moves(position)?[0].value,
        };
        let agree =
            stored.outcome() == searched.outcome() && (stored.plies().is_none() || stored == searched);
        Ok((!agree).then_some(Mismatch { position: *position, stored, searched }))
    }
}
