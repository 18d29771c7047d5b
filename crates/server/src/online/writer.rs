//! The thread that has the database.

use std::{
    mem,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use rusqlite::TransactionBehavior;
use tokio::sync::mpsc;
use tracing::{error, info};

use super::store::Health;
use crate::database::{Change, Database, DatabaseError, Transaction};

pub const LARGEST_COMMIT: usize = 1024;

/// Tells whoever asked for a save how it has gone. Dropping it tells them that nothing was saved.
pub type Reply = Box<dyn FnOnce()>;
pub type Save = Box<dyn FnOnce(&mut Transaction) -> rusqlite::Result<Reply> + Send>;

pub enum Job {
    Save(Save),
    Run(Box<dyn FnOnce(&mut Writer) + Send>),
    Close,
}

pub struct Writer {
    pub database: Database,
    health: Arc<Health>,
    changes: mpsc::UnboundedSender<Change>,
    /// Whether nothing has been saved since it was last tended.
    idle: bool,
    /// Whether the last checkpoint failed, which is often the first sign of a full disk.
    untidy: bool,
}

impl Writer {
    pub fn new(database: Database, health: Arc<Health>, changes: mpsc::UnboundedSender<Change>) -> Writer {
        Writer { database, health, changes, idle: true, untidy: false }
    }

    /// Works until it is told to close, or the database has been replaced.
    pub fn run(mut self, mut queue: mpsc::Receiver<Job>) -> Result<(), DatabaseError> {
        let (mut jobs, mut saves) = (Vec::new(), Vec::new());
        while !self.database.is_replaced() && queue.blocking_recv_many(&mut jobs, LARGEST_COMMIT) > 0 {
            for job in jobs.drain(..) {
                match job {
                    Job::Save(save) => saves.push(save),
                    Job::Run(work) => work(&mut self),
                    Job::Close => queue.close(),
                }
            }
            if !saves.is_empty() {
                self.commit(&mut saves);
            }
        }
        self.database.close()
    }

    /// Checks on the files, and whether a disk that has given trouble takes writes.
    pub fn tend(&mut self) {
        let idle = mem::replace(&mut self.idle, true);
        if let Err(cause) = self.database.check() {
            return error!(%cause, "the database cannot be used");
        }
        self.tidy(idle);
        if idle && (self.untidy || self.health.last_failed.load(Relaxed)) {
            let marked = self.database.mark();
            self.record(marked);
        }
    }

    fn commit(&mut self, saves: &mut Vec<Save>) {
        let count = saves.len() as u64;
        let work = |transaction: &mut Transaction| saves.drain(..).map(|save| save(transaction)).collect();
        let committed = self.database.transact::<Vec<Reply>>(TransactionBehavior::Immediate, work);
        saves.clear();
        if self.database.is_replaced() {
            return;
        }
        if committed.is_ok() { &self.health.saves } else { &self.health.failed_saves }
            .fetch_add(count, Relaxed);
        let committed = match committed {
            Ok(committed) if !committed.has_written => Some(committed),
            committed => self.record(committed),
        };
        if let Some(committed) = committed {
            // Nobody listens once the server is stopping.
            committed.changes.into_iter().for_each(|change| _ = self.changes.send(change));
            committed.done.into_iter().for_each(|reply| reply());
        }
        self.idle = false;
        self.tidy(false);
    }

    fn record<T>(&self, written: Result<T, DatabaseError>) -> Option<T> {
        match (&written, self.health.last_failed.swap(written.is_err(), Relaxed)) {
            (Err(cause), false) => error!(%cause, "games cannot be saved"),
            (Ok(_), true) => info!("games are being saved again"),
            _ => {}
        }
        self.health.failed_commits.fetch_add(written.is_err().into(), Relaxed);
        written.ok()
    }

    fn tidy(&mut self, idle: bool) {
        if !self.database.needs_tidying(idle) {
            return;
        }
        let tidied = self.database.tidy(idle);
        if let (Err(cause), false) = (&tidied, mem::replace(&mut self.untidy, tidied.is_err())) {
            error!(%cause, "the database's log cannot be checkpointed");
        }
    }
}
