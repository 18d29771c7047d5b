//! Telling how far the work has come.

use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use merels_rules::Side;

use crate::Error;

/// What the solver is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The wins with empty hands of a side with so many pieces.
    Moving {
        /// The winner's pieces.
        pieces: u8,
    },
    /// One side's wins while placing.
    Placing {
        /// The side whose wins are sought.
        attacker: Side,
        /// The plies played, which count down to the empty board.
        ply: u8,
    },
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stage::Moving { pieces } => write!(f, "moving, {pieces} pieces"),
            Stage::Placing { attacker, ply } => write!(f, "placing, {attacker}'s wins at ply {ply}"),
        }
    }
}

/// A report of how far the work has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The work in hand.
    pub stage: Stage,
    /// The estimated share of the time that is behind, from 0 to 1. It never falls.
    pub done: f64,
}

/// The sweeps of a whole layer that make about two thirds of its work: for outcomes, and with plies.
const TYPICAL_SWEEPS: [f64; 2] = [12.0, 30.0];

/// A flag by which another thread ends the work.
#[derive(Clone, Copy, Default)]
pub(super) struct StopFlag<'a>(pub Option<&'a AtomicBool>);

impl StopFlag<'_> {
    pub fn check(self) -> Result<(), Error> {
        if self.0.is_some_and(|flag| flag.load(Relaxed)) { Err(Error::Stopped) } else { Ok(()) }
    }
}

/// Adds up the work done, in the estimated CPU-seconds of [`super::needs`].
pub(super) struct Meter<'a> {
    total: f64,
    done: f64,
    /// The stage in hand, and the work of it that is not yet in `done`.
    current: (Stage, f64),
    report: &'a mut dyn FnMut(Progress),
    pub stop: StopFlag<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(total: f64, report: &'a mut dyn FnMut(Progress)) -> Meter<'a> {
        Meter {
            total,
            done: 0.0,
            current: (Stage::Moving { pieces: 0 }, 0.0),
            report,
            stop: StopFlag::default(),
        }
    }

    /// Ends the piece of work in hand, and begins another.
    pub fn begin(&mut self, stage: Stage, work: f64) -> Result<(), Error> {
        self.done += self.current.1;
        self.current = (stage, work);
        self.tell()
    }

    /// Counts a sweep over the share `busy` of a layer. Nobody knows how many are to come.
    pub fn sweep(&mut self, busy: f64, timed: bool) -> Result<(), Error> {
        let work = self.current.1 * busy / TYPICAL_SWEEPS[usize::from(timed)];
        self.done += work;
        self.current.1 -= work;
        self.tell()
    }

    fn tell(&mut self) -> Result<(), Error> {
        (self.report)(Progress { stage: self.current.0, done: (self.done / self.total).min(1.0) });
        self.stop.check()
    }
}
