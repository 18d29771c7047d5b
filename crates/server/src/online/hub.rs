//! What all connections share. The games in use are in memory, and the rest only on disk.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use dashmap::DashMap;
use merels_online::{Glimpse, Member, Millis, Refused, Room, Seat};
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout},
};
use tracing::info;

use super::{
    live::{Live, NEVER},
    lobby::Noticeboard,
    people::People,
    queue::Queue,
    store::Store,
};
use crate::{
    addresses::{Address, Permits, Rate},
    club::Views,
    database::{Change, Database, DatabaseError},
    guard::Visitor,
    limits,
    tokens::{hash_secret, new_id},
};

const SWEEP_EVERY: Duration = Duration::from_millis(250);
const CLOSING_TIME: Duration = Duration::from_secs(3);

pub struct Hub {
    pub(crate) store: Store,
    pub(super) games: DashMap<String, Arc<Live>>,
    pub(super) queue: Queue,
    pub(super) people: People,
    pub(super) noticeboard: Noticeboard,
    pub(crate) views: Views,
    pub(super) sockets: Arc<Permits>,
    /// Each client holds a receiver, and is told through it when the server stops.
    pub(super) closing: watch::Sender<bool>,
    pub(super) new_games: Rate,
    pub(crate) new_tournaments: Rate,
    pub(crate) chores: Rate,
    new_players: Rate,
    moderators: Vec<String>,
    started: Instant,
}

impl Hub {
    pub fn new(database: Database, moderators: Vec<String>) -> Arc<Hub> {
        Arc::new(Hub {
            store: Store::new(database),
            games: DashMap::new(),
            queue: Queue::default(),
            people: People::default(),
            noticeboard: Noticeboard::default(),
            views: Views::default(),
            sockets: Permits::new(limits::SOCKETS),
            closing: watch::Sender::new(false),
            new_games: Rate::new(limits::NEW_GAMES),
            new_tournaments: Rate::new(limits::NEW_TOURNAMENTS),
            new_players: Rate::new(limits::NEW_PLAYERS),
            chores: Rate::new(limits::CHORES),
            moderators,
            started: Instant::now(),
        })
    }

    /// The time that rooms are told.
    pub(super) fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    /// The player who has this key. If nobody has, a new one gets it, and this name.
    pub(crate) async fn identify(
        &self,
        key: &str,
        name: Option<String>,
        from: Address,
    ) -> Result<Member, Refused> {
        let (key, known) = (hash_secret(key)?, hash_secret(key)?);
        if let Some(member) = self.store.read(move |all| all.holder(&known)).await? {
            return Ok(member);
        }
        self.new_players.check(from)?;
        self.store.save(move |all| all.register(&key, name.as_deref())).await
    }

    /// The claim to a seat that a client makes with a secret, a player's key or both.
    pub(super) async fn claim(
        &self,
        secret: Option<&str>,
        key: Option<&str>,
        name: Option<String>,
        from: Address,
    ) -> Result<Seat, Refused> {
        let seat = secret
            .map(hash_secret)
            .transpose()?
            .map(|key| Seat::new(key, name.as_deref()))
            .unwrap_or_default();
        let Some(key) = key else { return Ok(seat) };
        match self.identify(key, name, from).await? {
            Member { barred: true, .. } => Err(Refused::Barred),
            member => Ok(seat.of_player(&member.id, member.name.as_deref())),
        }
    }

    /// Whether someone may rename and bar players, and remove tournaments.
    pub(crate) fn is_host(&self, visitor: &Visitor, member: Option<&Member>) -> bool {
        visitor.is_host || member.is_some_and(|member| self.moderators.contains(&member.id))
    }

    /// Stores a new game, and gives its id.
    pub(super) async fn create(&self, room: Room) -> Result<String, Refused> {
        let id = new_id();
        let id = self.store.save(move |all| all.open_game(&id, room).map(|()| id)).await?;
        info!(game = id, "game opened");
        Ok(id)
    }

    pub(super) async fn game(&self, id: &str) -> Result<Arc<Live>, Refused> {
        if let Some(live) = self.games.get(id) {
            return Ok(live.clone());
        }
        let (room, revision) = self.load(id).await?;
        let load = || Arc::new(Live::new(self, id, room, revision));
        Ok(self.games.entry(id.to_owned()).or_insert_with(load).clone())
    }

    /// A game as it is stored, and its revision.
    pub(super) async fn load(&self, id: &str) -> Result<(Room, u32), Refused> {
        let id = id.to_owned();
        self.store.read(move |all| all.game(&id)).await
    }

    /// Those of these games that can be read and watched.
    pub(crate) async fn glimpses(&self, ids: Vec<String>) -> Vec<Glimpse> {
        let mut glimpses = Vec::new();
        for id in ids {
            let Ok(live) = self.game(&id).await else { continue };
            let Some(game) = live.state_for_strangers(self).await else { continue };
            let names = game.players.map(|player| player.and_then(|player| player.name));
            glimpses.push(Glimpse { id, rules: game.rules, names, moves: game.moves });
        }
        glimpses
    }

    /// Passes on what each commit has changed.
    pub async fn follow_changes(self: &Arc<Self>) {
        let mut changes = self.store.changes.lock().await;
        while let Some(change) = changes.recv().await {
            match change {
                Change::Player(id) => self.people.tell_of_self(&id),
                Change::ShutOut(id, why) => {
                    self.queue.dismiss(&id, &why);
                    self.people.hide(&id);
                }
                Change::Renamed(member) => self.queue.rename(&member),
                Change::Tournament(id) => self.views.forget(&id),
                Change::Game { id, players, elsewhere: false } => self.people.tell_of_game(&players, &id),
                Change::Game { id, players, elsewhere: true } => {
                    let hub = self.clone();
                    tokio::spawn(async move {
                        if let Ok(live) = hub.game(&id).await {
                            live.refresh(&hub).await;
                        }
                        hub.people.tell_of_game(&players, &id);
                    });
                }
            }
        }
    }

    /// Keeps every clock, beginning with those that ran when the server last stopped.
    pub async fn keep_time(self: &Arc<Self>) {
        for id in self.store.read(|all| all.running_games()).await.unwrap_or_default() {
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
