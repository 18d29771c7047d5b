//! The database for async code. One thread has it, and all the saves that wait share its next commit.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use merels_online::{Refused, Room};
use tokio::{
    sync::{Mutex, mpsc, oneshot},
    time::{Instant, timeout},
};
use tracing::{error, info};

use super::writer::{Job, LARGEST_COMMIT, Save, Writer};
use crate::{
    database::{Database, DatabaseError, Row},
    limits,
};

const TEND_EVERY: Duration = Duration::from_secs(1);
const EXPIRE_EVERY: Duration = Duration::from_hours(1);

/// How writing has gone.
#[derive(Default)]
pub struct Health {
    pub saves: AtomicU64,
    pub failed_saves: AtomicU64,
    pub failed_commits: AtomicU64,
    pub last_failed: AtomicBool,
}

pub struct Store {
    jobs: mpsc::Sender<Job>,
    closed: Mutex<oneshot::Receiver<Result<(), DatabaseError>>>,
    pub health: Arc<Health>,
}

impl Store {
    pub fn new(database: Database) -> Store {
        let ((jobs, queue), (ended, closed)) = (mpsc::channel(LARGEST_COMMIT), oneshot::channel());
        let health = Arc::new(Health::default());
        let writer = Writer::new(database, health.clone());
        thread::spawn(move || ended.send(writer.run(queue)));
        Store { jobs, closed: Mutex::new(closed), health }
    }

    /// A count that rises with each failed save, and every second until saves work again.
    pub fn failures(&self) -> u64 {
        self.health.failed_commits.load(Relaxed)
    }

    /// Returns once the rows are on disk, all or none.
    pub async fn save(&self, rows: Vec<Row>) -> Result<(), Refused> {
        let (done, saved) = oneshot::channel();
        self.jobs.send(Job::Save(Save { rows, done })).await.map_err(|_| Refused::NotSaved)?;
        if saved.await == Ok(true) { Ok(()) } else { Err(Refused::NotSaved) }
    }

    /// A game and its revision.
    pub async fn load(&self, id: &str) -> Result<(Room, u32), Refused> {
        let id = id.to_owned();
        self.read(move |database| database.read(&id)).await?.ok_or(Refused::NoGame)
    }

    /// The ids of the games whose clocks run.
    pub async fn running(&self) -> Result<Vec<String>, Refused> {
        self.read(Database::running).await
    }

    /// Looks after the database, and returns if another program has replaced it.
    pub async fn tend_until_stopped(&self) {
        let mut next_expiry = Instant::now();
        while self.ask(Writer::tend).await.is_some() {
            if next_expiry <= Instant::now() {
                next_expiry = Instant::now() + EXPIRE_EVERY;
                match self.ask(|writer| writer.database.expire(limits::UNJOINED_TIME)).await {
                    None | Some(Ok(0)) => {}
                    Some(Ok(games)) => info!(games, "unjoined games expired"),
                    Some(Err(cause)) => error!(%cause, "unjoined games could not be expired"),
                }
            }
            let _ = timeout(TEND_EVERY, self.jobs.closed()).await;
        }
    }

    /// Finishes the saves that wait, refuses later ones, and closes the database.
    pub async fn close(&self) -> Result<(), DatabaseError> {
        // The writer may have stopped by itself.
        let _ = self.jobs.send(Job::Close).await;
        (&mut *self.closed.lock().await).await.map_err(io::Error::other)?
    }

    async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Database) -> Result<T, DatabaseError> + Send + 'static,
    ) -> Result<T, Refused> {
        let found = self.ask(|writer| read(&mut writer.database)).await.ok_or(Refused::NotRead)?;
        found.inspect_err(|cause| error!(%cause, "a game could not be read")).map_err(|_| Refused::NotRead)
    }

    /// Runs `work` on the writer's thread; `None` if that has stopped.
    async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> T + Send + 'static,
    ) -> Option<T> {
        let (done, answer) = oneshot::channel();
        self.jobs.send(Job::Run(Box::new(|writer| drop(done.send(work(writer)))))).await.ok()?;
        answer.await.ok()
    }
}
