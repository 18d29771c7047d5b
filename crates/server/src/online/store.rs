//! The database for async code. One thread writes, and all the saves that wait share its next commit.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use merels_online::{Refused, Room};
use tokio::{
    sync::{mpsc, oneshot},
    task::spawn_blocking,
};
use tracing::{error, info};

use super::database::{Database, Reader, Row, Writer};
use crate::limits;

const LARGEST_COMMIT: usize = 1024;
const EXPIRE_EVERY: Duration = Duration::from_hours(1);

struct Save {
    rows: Vec<Row>,
    done: oneshot::Sender<bool>,
}

/// How writing has gone.
#[derive(Default)]
pub struct Health {
    pub saves: AtomicU64,
    pub failed_saves: AtomicU64,
    pub last_failed: AtomicBool,
}

pub struct Store {
    saves: mpsc::Sender<Save>,
    reader: Arc<Mutex<Reader>>,
    pub health: Arc<Health>,
}

impl Store {
    pub fn new(Database { writer, reader }: Database) -> Store {
        let (saves, queue) = mpsc::channel(LARGEST_COMMIT);
        let health = Arc::new(Health::default());
        let shared = health.clone();
        thread::spawn(move || write_all(writer, queue, &shared));
        Store { saves, reader: Arc::new(Mutex::new(reader)), health }
    }

    /// Returns once the rows are on disk, all or none.
    pub async fn save(&self, rows: Vec<Row>) -> Result<(), Refused> {
        let (done, saved) = oneshot::channel();
        self.saves.send(Save { rows, done }).await.map_err(|_| Refused::NotSaved)?;
        if saved.await == Ok(true) { Ok(()) } else { Err(Refused::NotSaved) }
    }

    /// A game and its revision.
    pub async fn load(&self, id: &str) -> Result<(Room, u32), Refused> {
        let (reader, key) = (self.reader.clone(), id.to_owned());
        let read = spawn_blocking(move || reader.lock().unwrap_or_else(PoisonError::into_inner).read(&key));
        match read.await.map_err(|_| Refused::NotRead)? {
            Ok(found) => found.ok_or(Refused::NoGame),
            Err(cause) => {
                error!(%cause, "a game could not be read");
                Err(Refused::NotRead)
            }
        }
    }
}

fn write_all(mut writer: Writer, mut queue: mpsc::Receiver<Save>, health: &Health) {
    let (mut batch, mut next_expiry) = (Vec::new(), Instant::now());
    loop {
        if next_expiry <= Instant::now() {
            next_expiry = Instant::now() + EXPIRE_EVERY;
            match writer.expire(limits::UNJOINED_TIME) {
                Ok(0) => {}
                Ok(games) => info!(games, "unjoined games expired"),
                Err(cause) => error!(%cause, "unjoined games could not be expired"),
            }
        }
        if queue.blocking_recv_many(&mut batch, LARGEST_COMMIT) == 0 {
            return;
        }
        let written = writer.write(batch.iter().map(|save| save.rows.as_slice()));
        match (&written, health.last_failed.swap(written.is_err(), Relaxed)) {
            (Err(cause), false) => error!(%cause, "games cannot be saved"),
            (Ok(_), true) => info!("games are being saved again"),
            _ => {}
        }
        let mut written = written.unwrap_or_default().into_iter();
        for save in batch.drain(..) {
            let saved = written.next() == Some(true);
            if saved { &health.saves } else { &health.failed_saves }.fetch_add(1, Relaxed);
            // Whoever asked may have gone, and the game is saved all the same.
            let _ = save.done.send(saved);
        }
    }
}
