//! Estimates of the time, memory and disk that a solve needs, from the sizes of its layers.

use std::{ops::Range, path::PathBuf, time::Duration};

use merels_rules::Side;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};
use thiserror::Error;

use super::Solver;
use crate::{
    cube::Rows,
    error::io_at,
    keys::key_count,
    layer::{cube_rows, layer_bytes},
    scope::Scope,
    store::{Part, TableId},
};

/// CPU-seconds for a gigabyte of cubes on a core with AVX2: a layer's outcomes, its plies, and a ply of placing.
const OUTCOME_SECONDS: f64 = 60.0;
const PLIES_SECONDS: f64 = 200.0;
const PLACING_SECONDS: f64 = 3.0;
/// The same for a layer of ten pieces or more under the ban. Smaller layers have far fewer swings to settle.
const TOURNAMENT_SECONDS: f64 = 400.0;

/// What files take as a share of their cubes, with a fifth or so to spare: wins, and plies.
const WINS_SHARE: f64 = 0.26;
const PLIES_SHARE: f64 = 1.55;
const SPARSE_SHARE: f64 = 0.05;

/// The layers in memory while one is swept: wins, losses, winning captures and saving captures. With plies, also
/// two numbers of up to seven digits.
const OUTCOME_LAYERS: u64 = 4;
const PLIES_LAYERS: u64 = OUTCOME_LAYERS + 2 * 7;
/// Under the ten-move count, also a number of four digits. Settling swings takes no more.
const TOURNAMENT_LAYERS: u64 = OUTCOME_LAYERS + 4;

/// The memory of one key's planned moves.
const LINK_BYTES: u64 = 24 * size_of::<super::links::Link>() as u64;

/// The memory for everything else.
const SPARE_BYTES: u64 = 150_000_000;

/// What a solve is estimated to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    /// The time on this machine's cores, if they are of ordinary speed.
    pub time: Duration,
    /// The number of threads.
    pub threads: usize,
    /// The most bytes of memory at once.
    pub memory: u64,
    /// The bytes of new files.
    pub disk: u64,
}

/// Something that this machine has too little of.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Shortage {
    /// Free memory.
    #[error("this needs {:.1} GB of memory, and {:.1} GB is free", gigabytes(*.needed), gigabytes(*.free))]
    Memory {
        /// The bytes needed.
        needed: u64,
        /// The bytes free.
        free: u64,
    },
    /// Free disk.
    #[error("this needs {:.2} GB of disk in {}, and {:.2} GB is free", gigabytes(*.needed), .path.display(), gigabytes(*.free))]
    Disk {
        /// The folder of the tables.
        path: PathBuf,
        /// The bytes needed.
        needed: u64,
        /// The bytes free.
        free: u64,
    },
}

fn gigabytes(bytes: u64) -> f64 {
    bytes as f64 / 1e9
}

/// The gigabytes of a layer's rows that hold at most `most` defenders.
fn worked_gigabytes(layer: u8, most: u8) -> f64 {
    let share = Rows::new(cube_rows(layer), most).into_iter().count() as f64 / cube_rows(layer) as f64;
    share * gigabytes(layer_bytes(layer))
}

/// How many times as large a layer with empty hands is made by the keys with a ban.
fn with_bans(scope: &Scope, layer: u8) -> f64 {
    scope.moving_keys(layer).len() as f64 / key_count(layer) as f64
}

pub(super) fn moving_work(scope: &Scope, layer: u8, timed: bool) -> f64 {
    let untimed = if scope.is_tournament() {
        TOURNAMENT_SECONDS * (f64::from(layer.min(10)) / 10.0).powi(3)
    } else {
        OUTCOME_SECONDS
    };
    worked_gigabytes(layer, scope.rules.pieces())
        * with_bans(scope, layer)
        * if timed { PLIES_SECONDS } else { untimed }
}

pub(super) fn placing_work(scope: &Scope, ply: u8, attacker: Side, layer: u8) -> f64 {
    worked_gigabytes(layer, scope.defenders(ply, attacker, layer).most().unwrap_or(0)) * PLACING_SECONDS
}

/// The work of one side's wins at these plies.
pub(super) fn run_work(scope: &Scope, attacker: Side, plies: Range<u8>) -> f64 {
    let of_ply =
        |ply| scope.layers(ply, attacker).iter().map(move |layer| placing_work(scope, ply, attacker, layer));
    plies.flat_map(of_ply).sum()
}

/// The memory of a whole ply, one layer of captures, and the planned moves.
pub(super) fn placing_memory(scope: &Scope) -> u64 {
    let layers = || 0..=scope.rules.pieces();
    let cubes = layers().map(layer_bytes).sum::<u64>() + layers().map(layer_bytes).max().unwrap_or(0);
    cubes + layers().map(|layer| key_count(layer) as u64 * LINK_BYTES).sum::<u64>() + SPARE_BYTES
}

fn moving_memory(scope: &Scope, layer: u8, timed: bool) -> u64 {
    let untimed = if scope.is_tournament() { TOURNAMENT_LAYERS } else { OUTCOME_LAYERS };
    let layers = if timed { PLIES_LAYERS } else { untimed };
    let bytes =
        layers * layer_bytes(layer).max(layer_bytes(layer - 1)) + key_count(layer) as u64 * LINK_BYTES;
    (bytes as f64 * with_bans(scope, layer)) as u64 + SPARE_BYTES
}

/// The bytes that this program may still fill, if the system says.
pub fn free_memory() -> Option<u64> {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(memory).ok()?;
    let allowed = system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(allowed.unwrap_or(u64::MAX))).filter(|&free| free > 0)
}

/// The shortage, if less than `needed` bytes of memory are free. A system that does not say is trusted.
pub(super) fn memory_shortage(needed: u64) -> Option<Shortage> {
    free_memory().filter(|&free| free < needed).map(|free| Shortage::Memory { needed, free })
}

impl Solver {
    /// The CPU-seconds of the work that is left.
    pub(super) fn work(&self) -> f64 {
        let scope = &self.folder.scope;
        let moving = self.moving_layers().map(|(layer, timed)| moving_work(scope, layer, timed));
        let runs = |side| {
            self.placing_runs(side).into_iter().map(move |(start, end)| run_work(scope, side, end..start))
        };
        moving.chain(Side::BOTH.into_iter().flat_map(runs)).sum()
    }

    fn file_bytes(&self, table: TableId) -> u64 {
        let share = match table.part {
            Part::Plies => PLIES_SHARE,
            Part::Counts | Part::Late | Part::Swings(_) => SPARSE_SHARE,
            Part::Banned => WINS_SHARE * (with_bans(&self.folder.scope, table.layer) - 1.0),
            Part::Wins(_) | Part::Quick | Part::Losses => WINS_SHARE,
        };
        (1e9 * share * worked_gigabytes(table.layer, self.folder.defenders(table).most().unwrap_or(0))) as u64
    }

    /// What the work that is left will take.
    pub fn needs(&self) -> Needs {
        let threads = rayon::current_num_threads();
        let places = Side::BOTH.into_iter().any(|side| !self.placing_runs(side).is_empty());
        let moving =
            self.moving_layers().map(|(layer, timed)| moving_memory(&self.folder.scope, layer, timed));
        Needs {
            time: Duration::from_secs_f64(self.work().abs() / threads as f64),
            threads,
            memory: moving.chain(places.then(|| placing_memory(&self.folder.scope))).max().unwrap_or(0),
            disk: self.wanted.iter().map(|&table| self.file_bytes(table)).sum(),
        }
    }

    /// Refuses if this machine lacks the memory or the disk for [`Solver::needs`].
    pub fn check_machine(&self) -> Result<(), crate::Error> {
        let (needs, path) = (self.needs(), self.path());
        let free = fs4::available_space(path).map_err(io_at(path))?;
        let disk =
            (free < needs.disk).then(|| Shortage::Disk { path: path.to_owned(), needed: needs.disk, free });
        disk.or_else(|| memory_shortage(needs.memory)).map_or(Ok(()), |shortage| Err(shortage.into()))
    }
}
