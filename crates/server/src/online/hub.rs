//! What all connections share. The games in use are in memory, and the rest only on disk.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use dashmap::DashMap;
use merels_online::{Glimpse, Member, Millis, Refused, Room, Seat};
use tokio::{
    sync::{Notify, mpsc, watch},
    time::timeout,
};
use tracing::info;

use super::{
    cluster::Cluster, events::Event, link::Link, live::Live, lobby::Noticeboard, peers::Peers,
    people::People, store::Store,
};
use crate::{
    addresses::{Address, Permits, Rate},
    club::{self, Views},
    database::{Database, DatabaseError, Membership},
    guard::Visitor,
    limits,
    tokens::{hash_secret, new_id},
};

const CLOSING_TIME: Duration = Duration::from_secs(3);

pub struct Hub {
    pub(crate) store: Store,
    pub(super) cluster: Arc<Cluster>,
    pub(super) games: DashMap<String, Arc<Live>>,
    /// How many are reading each game, which may have changed again by the time that it is in memory.
    pub(super) loading: DashMap<String, usize>,
    /// How to wake each connection that waits for an opponent, by its wish's id.
    pub(super) seekers: DashMap<String, Arc<Notify>>,
    pub(super) people: People,
    pub(super) peers: Peers,
    pub(super) noticeboard: Noticeboard,
    pub(crate) views: Views,
    pub(super) sockets: Arc<Permits>,
    /// Each client holds a receiver, and is told through it to leave.
    pub(super) closing: watch::Sender<()>,
    pub(super) new_games: Arc<Rate>,
    pub(crate) new_tournaments: Rate,
    pub(crate) chores: Rate,
    new_players: Rate,
    moderators: Vec<String>,
}

/// What a hub needs to go on running.
pub struct Works {
    events: mpsc::UnboundedReceiver<Event>,
    link: Option<(Link, Membership)>,
}

/// A game's being read, until it is dropped.
struct Loading<'a>(&'a DashMap<String, usize>, &'a str);

impl Drop for Loading<'_> {
    fn drop(&mut self) {
        self.0.remove_if_mut(self.1, |_, readers| {
            *readers -= 1;
            *readers == 0
        });
    }
}

impl Hub {
    /// Joins any other processes that have this database.
    pub async fn open(
        database: Database,
        moderators: Vec<String>,
    ) -> Result<(Arc<Hub>, Works), DatabaseError> {
        let ((announcer, events), (teller, gossip)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let link = database.url.clone().map(|url| Link::new(url, announcer.clone(), gossip));
        let cluster = Arc::new(Cluster::new(link.is_some().then_some(teller)));
        let hub = Arc::new(Hub {
            store: Store::new(database, cluster.clone(), announcer),
            cluster,
            games: DashMap::new(),
            loading: DashMap::new(),
            seekers: DashMap::new(),
            people: People::default(),
            peers: Peers::default(),
            noticeboard: Noticeboard::default(),
            views: Views::default(),
            sockets: Permits::new(limits::SOCKETS),
            closing: watch::Sender::new(()),
            new_games: Arc::new(Rate::new(limits::NEW_GAMES)),
            new_tournaments: Rate::new(limits::NEW_TOURNAMENTS),
            new_players: Rate::new(limits::NEW_PLAYERS),
            chores: Rate::new(limits::CHORES),
            moderators,
        });
        let Some(mut link) = link else { return Ok((hub, Works { events, link: None })) };
        let membership = link.join(&hub).await?;
        Ok((hub, Works { events, link: Some((link, membership)) }))
    }

    /// Runs until the database has been replaced, or has become too new.
    pub async fn run(self: &Arc<Self>, Works { events, link }: Works) -> Result<(), DatabaseError> {
        let linked = async {
            let Some((link, membership)) = link else { return std::future::pending().await };
            link.keep(self, membership).await
        };
        tokio::select! {
            cause = linked => return Err(cause),
            () = self.keep_time() => {}
            () = self.follow_events(events) => {}
            () = self.report_crowd() => {}
            () = club::keep_up(&self.store) => {}
            () = self.store.tend_until_stopped() => {}
        }
        Ok(())
    }

    pub(super) fn now(&self) -> Millis {
        self.cluster.now()
    }

    pub(super) fn is_healthy(&self) -> bool {
        !self.store.health.last_failed.load(Relaxed) && !self.cluster.is_cut_off.load(Relaxed)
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

    /// A game, which may be a moment behind what another process has saved.
    pub(super) async fn game(&self, id: &str) -> Result<Arc<Live>, Refused> {
        if let Some(live) = self.games.get(id) {
            return Ok(live.clone());
        }
        *self.loading.entry(id.to_owned()).or_default() += 1;
        let _loading = Loading(&self.loading, id);
        let (room, revision) = self.load(id).await?;
        let load = || Arc::new(Live::new(self, id, room, revision));
        Ok(self.games.entry(id.to_owned()).or_insert_with(load).clone())
    }

    /// A game with all that any process has acknowledged.
    pub(super) async fn latest(&self, id: &str) -> Result<Arc<Live>, Refused> {
        let (was_held, live) = (self.games.contains_key(id), self.game(id).await?);
        if was_held && self.cluster.is_shared() {
            live.verify(self).await;
        }
        Ok(live)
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

    /// Says goodbye to every client, once any command of theirs is on disk, and closes the database.
    pub async fn close(&self) -> Result<(), DatabaseError> {
        self.closing.send_replace(());
        let parted = timeout(CLOSING_TIME, self.closing.closed()).await.is_ok();
        let closed = self.store.close().await;
        info!(clean = parted && closed.is_ok(), "stopped");
        closed
    }
}
