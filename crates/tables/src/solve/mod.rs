//! The solver: it makes whatever files of a rule set are missing or damaged, and no others.

mod below;
mod changes;
mod links;
mod moving;
mod needs;
mod outcomes;
mod placing;
mod progress;
mod release;
mod sweep;
mod swings;
mod tournament;
mod within;

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use merels_rules::{Rules, Side};
use moving::{Pace, Sweeps};
pub use needs::{Needs, Shortage, free_memory};
use placing::{Placing, Ply};
use progress::{Meter, StopFlag};
pub use progress::{Progress, Stage};
use release::Release;
pub use within::first_moves_winning_within;

use crate::{
    Error,
    error::io_at,
    layer::{Layer, SolvedLayer},
    scope::mover,
    store::{Folder, Part, TableFile, TableId, read_moves, read_wins, write_moves, write_wins},
};

/// What to store beyond the outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The plies to the end of every position with empty hands. Rules with a ban or the ten-move draw have none.
    pub plies: bool,
    /// Every ply of placing, so that probes there search one ply and not up to five.
    pub every_ply: bool,
}

/// The work that is left to solve one rule set into a folder. It holds the folder's lock.
#[derive(Debug)]
pub struct Solver {
    folder: Folder,
    /// The files to make.
    wanted: BTreeSet<TableId>,
    damaged: Vec<PathBuf>,
    _lock: Option<File>,
}

impl Solver {
    /// Finds out what is left to do, checking every file that is already there.
    pub fn new(dir: &Path, rules: &Rules, options: Options) -> Result<Solver, Error> {
        let folder = Folder::new(dir, rules)?;
        let lock = lock(&folder)?;
        Solver::plan(folder, options, Some(lock), |folder, table| {
            TableFile::open(folder, table)?.check().map(drop)
        })
    }

    /// What is left to do if the files that are there are sound. This is quick, and writes nothing.
    pub fn estimate(dir: &Path, rules: &Rules, options: Options) -> Result<Needs, Error> {
        let missing = |folder: &Folder, table| Error::Missing { rules: *rules, path: folder.path_of(table) };
        let exists =
            |folder: &Folder, table| if folder.has(table) { Ok(()) } else { Err(missing(folder, table)) };
        Ok(Solver::plan(Folder::new(dir, rules)?, options, None, exists)?.needs())
    }

    fn plan(
        folder: Folder,
        options: Options,
        _lock: Option<File>,
        check: impl Fn(&Folder, TableId) -> Result<(), Error>,
    ) -> Result<Solver, Error> {
        let (mut wanted, mut damaged) = (BTreeSet::new(), Vec::new());
        for table in folder.parts().flat_map(|part| folder.tables(part)) {
            let asked = match table.part {
                Part::Plies => options.plies,
                Part::Quick | Part::Late if folder.scope.is_tournament() => true,
                Part::Quick | Part::Late => {
                    !options.plies && !folder.has(TableId { part: Part::Plies, ..table })
                }
                _ => options.every_ply,
            };
            match check(&folder, table) {
                Ok(()) => continue,
                Err(Error::Missing { .. }) if asked || folder.requires(table.part) => {}
                Err(Error::Missing { .. }) => continue,
                Err(Error::Corrupt { path, .. }) => damaged.push(path),
                Err(error) => return Err(error),
            }
            wanted.insert(table);
        }
        // Plies rest on those of the layers below.
        if let Some(top) = wanted.last().copied().filter(|table| table.part == Part::Plies) {
            wanted.extend(folder.tables(Part::Plies).filter(|&table| table < top && !folder.has(table)));
        }
        Ok(Solver { folder, wanted, damaged, _lock })
    }

    /// The folder of this rule set's files.
    pub fn path(&self) -> &Path {
        &self.folder.path
    }

    /// Whether the plies to the end are among the work that is left.
    pub fn adds_plies(&self) -> bool {
        self.moving_layers().any(|(_, timed)| timed)
    }

    /// Whether nothing is left to do.
    pub fn is_done(&self) -> bool {
        self.wanted.is_empty()
    }

    /// The damaged files that were found, and will be made again.
    pub fn damaged(&self) -> &[PathBuf] {
        &self.damaged
    }

    /// Does the work on all cores. If it is stopped at any moment, a new solver goes on from the last whole file.
    pub fn run(self, report: impl FnMut(Progress)) -> Result<(), Error> {
        self.run_until(&AtomicBool::new(false), report)
    }

    /// Like [`Solver::run`], but gives [`Error::Stopped`] within seconds once `stop` is raised.
    pub fn run_until(self, stop: &AtomicBool, mut report: impl FnMut(Progress)) -> Result<(), Error> {
        let mut meter = Meter::new(self.work(), &mut report);
        meter.stop = StopFlag(Some(stop));
        if self.folder.scope.is_tournament() {
            self.solve_tournament(&mut meter)?;
        } else {
            self.solve_moving(&mut meter)?;
        }
        let placing = Placing::new(&self.folder.scope);
        Side::BOTH.into_iter().try_for_each(|side| self.solve_placing(&placing, side, &mut meter))
    }

    fn wants(&self, part: Part, layer: u8) -> bool {
        self.wanted.contains(&TableId { part, layer })
    }

    /// The layers of the moving phase that are to be solved, each with whether its plies are.
    fn moving_layers(&self) -> impl Iterator<Item = (u8, bool)> {
        let layers = self.folder.scope.moving_layers().map(|layer| (layer, self.wants(Part::Plies, layer)));
        let is_moving = |table: &&TableId| self.folder.ply(table.part).0 == self.folder.scope.moving_ply();
        layers
            .filter(move |&(layer, _)| self.wanted.iter().filter(is_moving).any(|table| table.layer == layer))
    }

    fn solve_moving(&self, meter: &mut Meter) -> Result<(), Error> {
        let (folder, mut last) = (&self.folder, None);
        for (layer, timed) in self.moving_layers() {
            let lower = self.layer_below(layer, timed, last.take())?;
            meter.begin(Stage::Moving { pieces: layer }, needs::moving_work(&folder.scope, layer, timed))?;
            let release = Release::new(&folder.scope, layer, lower.as_ref())?;
            drop(lower);
            let solved = {
                let mut sweeps = Sweeps::new(&folder.scope, layer, release)?;
                let defenders = folder.scope.moving_layers().collect();
                if timed {
                    sweeps.solve(defenders, Pace::Timed, |swept| meter.sweep(swept.busy, true))?;
                } else {
                    self.sweep_for_outcomes(&mut sweeps, defenders, meter)?;
                }
                sweeps.solved
            };
            if self.wants(folder.moving(), layer) {
                write_wins(folder, folder.moving(), &solved.wins)?;
            }
            if timed {
                write_moves(folder, Part::Plies, &solved)?;
                self.remove_stand_ins(layer)?;
            }
            last = Some((solved, timed));
        }
        Ok(())
    }

    /// The solved layer below `layer`: the one in memory if that will do, or else from its files.
    fn layer_below(
        &self,
        layer: u8,
        timed: bool,
        last: Option<(SolvedLayer, bool)>,
    ) -> Result<Option<SolvedLayer>, Error> {
        let fits = |(solved, was_timed): &(SolvedLayer, bool)| {
            solved.wins.pieces() + 1 == layer && *was_timed == timed
        };
        if let Some((solved, _)) = last.filter(fits) {
            return Ok(Some(solved));
        }
        let exists = self.folder.scope.moving_layers().contains(&(layer - 1));
        exists.then(|| read_solved(&self.folder, layer - 1, timed)).transpose()
    }

    /// The runs of plies to go through for one side's wins, each from a stored ply back to a wanted one.
    fn placing_runs(&self, attacker: Side) -> Vec<(u8, u8)> {
        let folder = &self.folder;
        let mut runs: Vec<(u8, u8)> = Vec::new();
        // After Black's last placement White is to move. That ply is worked out from the next, unless it is stored.
        let mut stored =
            folder.scope.moving_ply() + u8::from(attacker == Side::Black && !folder.scope.is_tournament());
        for ply in (0..folder.scope.moving_ply()).rev().filter(|&ply| mover(ply) == attacker) {
            if folder.tables(Part::Wins(ply)).any(|table| self.wanted.contains(&table)) {
                match runs.last_mut() {
                    Some((_, end)) if *end == stored => *end = ply,
                    _ => runs.push((stored, ply)),
                }
                stored = ply;
            } else if folder.tables(Part::Wins(ply)).all(|table| folder.has(table)) {
                stored = ply;
            }
        }
        runs
    }

    fn solve_placing(&self, placing: &Placing, attacker: Side, meter: &mut Meter) -> Result<(), Error> {
        let (folder, scope) = (&self.folder, &self.folder.scope);
        for (start, end) in self.placing_runs(attacker) {
            let mut ply = Ply::new(scope, attacker, start)?;
            let part = if mover(start) == attacker {
                Part::Wins(start.min(scope.moving_ply()))
            } else {
                Part::Losses
            };
            for layer in scope.layers(start, attacker).iter() {
                read_wins(folder, part, &mut ply.layers[usize::from(layer)])?;
            }
            while ply.number > end {
                placing.step_back(&mut ply, meter)?;
                let part = Part::Wins(ply.number);
                let stored = mover(ply.number) == attacker;
                for wins in ply.layers.iter().filter(|wins| stored && self.wants(part, wins.pieces())) {
                    write_wins(folder, part, wins)?;
                }
            }
        }
        Ok(())
    }
}

fn read_solved(folder: &Folder, layer: u8, timed: bool) -> Result<SolvedLayer, Error> {
    let mut wins = Layer::new(layer)?;
    read_wins(folder, folder.moving(), &mut wins)?;
    if timed {
        return read_moves(folder, wins);
    }
    Ok(SolvedLayer::untimed(wins))
}

/// Makes the folder and locks it. The system lifts the lock when the process ends, however it ends.
fn lock(folder: &Folder) -> Result<File, Error> {
    fs::create_dir_all(&folder.path).map_err(io_at(&folder.path))?;
    let path = folder.path.join("lock");
    let file = File::create(&path).map_err(io_at(&path))?;
    file.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => Error::Busy(folder.path.clone()),
        TryLockError::Error(source) => Error::Io { path, source },
    })?;
    Ok(file)
}
