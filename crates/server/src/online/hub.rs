//! All online games. Those in use are in memory, and the rest only on disk.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use dashmap::DashMap;
use merels_online::{Millis, Refused, Room};
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout},
};
use tracing::info;

use super::{
    live::{Live, NEVER},
    pairing::Queue,
    store::Store,
    tokens::new_id,
};
use crate::{
    addresses::{Address, Permits, Rate},
    database::{Database, DatabaseError, Row},
    limits,
};

const SWEEP_EVERY: Duration = Duration::from_millis(250);
const CLOSING_TIME: Duration = Duration::from_secs(3);

pub struct Hub {
    pub(crate) store: Store,
    pub(super) games: DashMap<String, Arc<Live>>,
    pub(super) queue: Queue,
    pub(super) sockets: Arc<Permits>,
    /// Each client holds a receiver, and is told through it when the server stops.
    pub(super) closing: watch::Sender<bool>,
    new_games: Rate,
    started: Instant,
}

impl Hub {
    pub fn new(database: Database) -> Arc<Hub> {
        Arc::new(Hub {
            store: Store::new(database),
            games: DashMap::new(),
            queue: Queue::default(),
            sockets: Permits::new(limits::SOCKETS),
            closing: watch::Sender::new(false),
            new_games: Rate::new(limits::NEW_GAMES),
            started: Instant::now(),
        })
    }

    /// The time that rooms are told.
    pub(super) fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    pub(super) fn count_new_game(&self, from: Address) -> Result<(), Refused> {
        if self.new_games.allows(from) { Ok(()) } else { Err(Refused::TooFast) }
    }

    /// Stores a new game, and gives its id.
    pub(super) async fn create(&self, room: &Room) -> Result<String, Refused> {
        let id = new_id();
        self.store.save(vec![Row::new(&id, 1, room)]).await?;
        info!(game = id, "game opened");
        Ok(id)
    }

    pub(super) async fn game(&self, id: &str) -> Result<Arc<Live>, Refused> {
        if let Some(live) = self.games.get(id) {
            return Ok(live.clone());
        }
        let (room, revision) = self.store.load(id).await?;
        let load = || Arc::new(Live::new(self, id, room, revision));
        Ok(self.games.entry(id.to_owned()).or_insert_with(load).clone())
    }

    /// Keeps every clock, beginning with those that ran when the server last stopped.
    pub async fn keep_time(self: &Arc<Self>) {
        for id in self.store.running().await.unwrap_or_default() {
            // The store logs a game that cannot be read.
            let _ = self.game(&id).await;
        }
        let mut failures = 0;
        loop {
            sleep(SWEEP_EVERY).await;
            let before = std::mem::replace(&mut failures, self.store.failures());
            self.sweep(failures != before);
        }
    }

    /// Ticks the games whose time has run out, or after a failed save all whose clocks run. Lets go of those with no
    /// client and no running clock.
    fn sweep(self: &Arc<Self>, after_failure: bool) {
        let now = self.now();
        self.games.retain(|_, live| {
            let deadline = live.deadline.load(Relaxed);
            if deadline <= now || after_failure && deadline != NEVER {
                live.deadline.store(NEVER, Relaxed);
                let (hub, live) = (self.clone(), live.clone());
                tokio::spawn(async move { live.tick(&hub).await });
            }
            Arc::strong_count(live) > 1 || live.deadline.load(Relaxed) != NEVER
        });
    }

    /// Says goodbye to every client, once any command of theirs is on disk, and closes the database.
    pub async fn close(&self) -> Result<(), DatabaseError> {
        self.closing.send_replace(true);
        let parted = timeout(CLOSING_TIME, self.closing.closed()).await.is_ok();
        let closed = self.store.close().await;
        info!(clean = parted && closed.is_ok(), "stopped");
        closed
    }
}
