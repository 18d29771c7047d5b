//! Checking tables against their checksums and against the rules crate.

mod samples;

use merels_rules::{Position, Remake};
use rayon::prelude::*;

use crate::{
    Error, Outcome, Prober, Tablebase, Value,
    store::{Part, TableFile, TableId},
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
    /// Half have empty hands, and the others are spread evenly over the files of placing. Under the ban and the ten-move
    /// count, most are positions in which those matter.
    pub fn check_values(&self, samples: u64, seed: u64) -> Result<Vec<Mismatch>, Error> {
        let (rules, wins) = (self.rules(), self.stored().filter(|table| matches!(table.part, Part::Wins(_))));
        let (moving, placing): (Vec<TableId>, Vec<TableId>) =
            wins.partition(|table| table.part == self.folder.moving());
        let check = |prober: &mut Prober, sample: u64| {
            let rng = &mut fastrand::Rng::with_seed(seed ^ sample.wrapping_mul(0x9E37_79B9_7F4A_7C15));
            let files = if sample.is_multiple_of(2) { &moving } else { &placing };
            let position = match sample / 2 % 8 {
                0..4 if rules.remake != Remake::Free => samples::with_swings(rules, rng),
                4..6 if rules.ten_moves => samples::near_the_count(rules, prober, rng)?,
                _ => samples::of_table(&self.folder, files[rng.usize(..files.len())], rng),
            };
            self.compare(prober, &position)
        };
        (0..samples).into_par_iter().map_init(|| self.prober(), check).filter_map(Result::transpose).collect()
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
