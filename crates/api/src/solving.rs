//! Solving a game in the background, for a host who uses no terminal.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Instant,
};

use merels_rules::Rules;
use merels_tables::{Error, Needs, Options, Solver, Tablebase};
use serde::Serialize;
use ts_rs::TS;

/// Perfect needs only the outcomes, which take a third of the time and disk.
const OPTIONS: Options = Options { plies: false, every_ply: false };

/// How things stand with the tables of a rule set.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum SolveState {
    /// These rules cannot be solved, or not by whoever asks.
    Unavailable,
    /// What is left takes so many seconds and gigabytes. The last try may have failed.
    Unsolved {
        seconds: u32,
        memory: f32,
        disk: f32,
        failure: Option<String>,
    },
    /// The solver is at work, on these rules or on others.
    Solving {
        rules: Rules,
        done: f32,
        seconds: Option<u32>,
        stopping: bool,
    },
    Solved,
}

struct Job {
    rules: Rules,
    started: Instant,
    done: f64,
    stop: Arc<AtomicBool>,
}

#[derive(Default)]
struct Work {
    job: Option<Job>,
    failure: Option<(Rules, String)>,
}

/// Solves one rule set at a time into a folder.
#[derive(Clone)]
pub struct BackgroundSolver {
    dir: PathBuf,
    work: Arc<Mutex<Work>>,
}

impl BackgroundSolver {
    pub fn new(dir: PathBuf) -> BackgroundSolver {
        BackgroundSolver { dir, work: Arc::default() }
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn state(&self, rules: &Rules) -> SolveState {
        // The work is looked at first, so that a job which ends meanwhile is not taken for one that never began.
        let (solving, failure) = {
            let Work { job, failure } = &*self.work();
            let failure = failure.as_ref().filter(|(failed, _)| failed.plays_like(rules));
            (job.as_ref().map(Job::state), failure.map(|(_, cause)| cause.clone()))
        };
        if Tablebase::open(&self.dir, rules).is_ok() {
            return SolveState::Solved;
        }
        solving.unwrap_or_else(|| match Solver::estimate(&self.dir, rules, OPTIONS) {
            Ok(Needs { time, memory, disk, .. }) => {
                let [memory, disk] = [memory, disk].map(|bytes| bytes as f32 / 1e9);
                SolveState::Unsolved { seconds: time.as_secs() as u32, memory, disk, failure }
            }
            Err(_) => SolveState::Unavailable,
        })
    }

    /// Begins to solve `rules`, or goes on with them, unless the solver is at work already.
    pub fn start(&self, rules: Rules) {
        let (mut work, solver, stop) = (self.work(), self.clone(), Arc::new(AtomicBool::new(false)));
        if work.job.is_none() {
            *work = Work {
                job: Some(Job { rules, started: Instant::now(), done: 0.0, stop: stop.clone() }),
                failure: None,
            };
            thread::spawn(move || {
                let failure =
                    solver.solve(&rules, &stop).err().filter(|error| !matches!(error, Error::Stopped));
                *solver.work() = Work { job: None, failure: failure.map(|error| (rules, error.to_string())) };
            });
        }
    }

    /// Asks the solver to stop. What it has finished is kept.
    pub fn stop(&self) {
        self.work().job.iter().for_each(|job| job.stop.store(true, Relaxed));
    }

    fn solve(&self, rules: &Rules, stop: &AtomicBool) -> Result<(), Error> {
        let solver = Solver::new(&self.dir, rules, OPTIONS)?;
        solver.check_machine()?;
        solver.run_until(stop, |progress| self.work().job.iter_mut().for_each(|job| job.done = progress.done))
    }
}

impl Job {
    fn state(&self) -> SolveState {
        let left = (self.done > 0.02).then(|| self.started.elapsed().mul_f64((1.0 - self.done) / self.done));
        SolveState::Solving {
            rules: self.rules,
            done: self.done as f32,
            seconds: left.map(|left| left.as_secs() as u32),
            stopping: self.stop.load(Relaxed),
        }
    }
}
