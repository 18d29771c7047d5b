//! What the processes that share a database have in common: one clock, and the moments up to which it counts.
//!
//! When a process dies or the database fails, every clock is *pardoned*: each mover gets that turn's time back. Since a
//! death is found out only later, nobody loses on time until every process has been seen alive after their time ran out.
//! A process with SQLite is a cluster of one, whose only pardon is its start.

use std::{
    sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::Relaxed},
    time::{Duration, UNIX_EPOCH},
};

use merels_online::Millis;
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, timeout},
};

use super::events::Gossip;
use crate::database::{Roll, Stamp};

/// The clock is set by the database's only if it is this far out, and has been read at least as quickly.
const CLOCK_TOLERANCE: Millis = 20;
/// By then a silent process has been taken for dead.
const LONGEST_DOUBT: Duration = Duration::from_secs(5);

pub struct Cluster {
    started: Instant,
    /// What the clock showed then.
    base: AtomicU64,
    process: AtomicI64,
    pardon: AtomicU64,
    all_seen: watch::Sender<Millis>,
    pub is_cut_off: AtomicBool,
    /// `None` for a cluster of one.
    gossip: Option<mpsc::UnboundedSender<Gossip>>,
}

impl Cluster {
    pub fn new(gossip: Option<mpsc::UnboundedSender<Gossip>>) -> Cluster {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
        Cluster {
            started: Instant::now(),
            base: now.into(),
            process: 0.into(),
            pardon: now.into(),
            all_seen: watch::Sender::new(if gossip.is_some() { 0 } else { Millis::MAX }),
            is_cut_off: false.into(),
            gossip,
        }
    }

    pub fn is_shared(&self) -> bool {
        self.gossip.is_some()
    }

    /// The time that rooms are told, in milliseconds since 1970.
    pub fn now(&self) -> Millis {
        self.base.load(Relaxed) + self.started.elapsed().as_millis() as Millis
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { process: self.process.load(Relaxed), moment: self.now() }
    }

    /// The moment of the last pardon.
    pub fn pardon(&self) -> Millis {
        self.pardon.load(Relaxed)
    }

    /// Waits until any trouble before `moment` has led to a pardon, and says whether that could be found out.
    pub async fn settle(&self, moment: Millis) -> bool {
        let mut all_seen = self.all_seen.subscribe();
        timeout(LONGEST_DOUBT, all_seen.wait_for(|&seen| seen >= moment)).await.is_ok()
    }

    /// Tells the other processes, if there can be any.
    pub fn tell(&self, gossip: impl FnOnce() -> Gossip) {
        // Nobody listens once the server is stopping.
        let _ = self.gossip.as_ref().map(|others| others.send(gossip()));
    }

    /// Takes in a heartbeat, whose answer took as long as `asked` says.
    pub(super) fn follow(&self, process: i64, roll: &Roll, asked: Instant) {
        let is_first = self.process.swap(process, Relaxed) == 0;
        let is_exact = (asked.elapsed().as_millis() as Millis) < CLOCK_TOLERANCE;
        if is_first || is_exact && self.now().abs_diff(roll.now) > CLOCK_TOLERANCE {
            self.base.store(roll.now - self.started.elapsed().as_millis() as Millis, Relaxed);
        }
        self.pardon.store(roll.pardon, Relaxed);
        self.all_seen.send_replace(roll.all_seen);
    }
}
