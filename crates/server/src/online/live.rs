//! A game in memory. A change is written first, then kept, and only then announced.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use merels_online::{Command, GameState, Millis, Reaction, Refused, Room, Seat, ServerMessage};
use merels_rules::Side;
use tokio::{
    sync::{Mutex, MutexGuard, watch},
    time::Instant,
};

use super::{client::encode, hub::Hub};
use crate::{addresses::Address, limits, tokens::new_id};

/// The deadline of a game whose clock is not running.
pub const NEVER: Millis = Millis::MAX;
/// A save that takes longer than this is not charged to the next mover.
const SLOW_SAVE: Duration = Duration::from_secs(3);

struct Stored {
    room: Room,
    revision: u32,
    /// The store's count of failures when this game's players were last excused for them.
    excused: u64,
    /// How often a seat has been taken from its holder.
    handovers: u32,
}

impl Stored {
    fn keep(&mut self, room: Room, revision: u32) {
        let has_lost = |side: Side| {
            self.room.seats()[side].as_ref().is_some_and(|seat| room.side_of(seat) != Some(side))
        };
        self.handovers += u32::from(Side::BOTH.into_iter().any(has_lost));
        (self.room, self.revision) = (room, revision);
    }
}

/// What every client of a game is sent.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub message: Utf8Bytes,
    pub awaited: Option<Side>,
    /// When this rises, a client must ask whether it still has its seat.
    pub handovers: u32,
}

pub struct Live {
    id: String,
    stored: Mutex<Stored>,
    /// Holds the latest state alone, so a slow client skips states and costs no memory.
    snapshots: watch::Sender<Snapshot>,
    pub deadline: AtomicU64,
}

impl Live {
    /// A game that has just been read from disk.
    pub fn new(hub: &Hub, id: &str, room: Room, revision: u32) -> Live {
        let stored =
            Stored { room: room.resumed(hub.now()), revision, excused: hub.store.failures(), handovers: 0 };
        let deadline = AtomicU64::new(stored.room.deadline().unwrap_or(NEVER));
        Live { id: id.to_owned(), stored: Mutex::new(stored), snapshots: watch::Sender::default(), deadline }
    }

    /// The game, in which nobody is charged for a turn during which the server could not have saved a move.
    async fn lock(&self, hub: &Hub) -> MutexGuard<'_, Stored> {
        let mut stored = self.stored.lock().await;
        let failures = hub.store.failures();
        if stored.excused != failures {
            stored.excused = failures;
            stored.room.excuse_delay(hub.now());
        }
        stored
    }

    pub async fn state(&self, hub: &Hub) -> GameState {
        self.lock(hub).await.room.state(hub.now())
    }

    /// The game, unless someone who came to watch it could take a seat.
    pub async fn state_for_strangers(&self, hub: &Hub) -> Option<GameState> {
        let stored = self.lock(hub).await;
        (!stored.room.has_seat_to_give()).then(|| stored.room.state(hub.now()))
    }

    pub async fn side_of(&self, claim: &Seat) -> Option<Side> {
        self.stored.lock().await.room.side_of(claim)
    }

    /// Lets a client in, seating a new player if there is room. Each success needs a [`Live::leave`].
    pub async fn join(
        &self,
        hub: &Hub,
        claim: &Seat,
    ) -> Result<(Option<Side>, watch::Receiver<Snapshot>), Refused> {
        let mut stored = self.lock(hub).await;
        if let Some(room) = stored.room.seating(claim) {
            let kept = self.keep(hub, &mut stored, room).await;
            // A player whose new name cannot be saved plays on under the old one.
            if stored.room.side_of(claim).is_none() {
                kept?;
            }
        }
        let side = stored.room.side_of(claim);
        if side.is_none() && stored.room.watchers() >= limits::WATCHERS {
            return Err(Refused::Crowded);
        }
        self.stop_waiting(hub, &mut stored, side).await;
        let snapshots = self.snapshots.subscribe();
        stored.room.arrive(side);
        self.announce(hub, &stored);
        Ok((side, snapshots))
    }

    /// Takes note of a sign of life from a client.
    pub async fn hear_from(&self, hub: &Hub, side: Option<Side>) {
        let mut stored = self.lock(hub).await;
        if self.stop_waiting(hub, &mut stored, side).await {
            self.announce(hub, &stored);
        }
    }

    pub async fn leave(&self, hub: &Hub, side: Option<Side>) {
        let mut stored = self.lock(hub).await;
        stored.room.leave(side, hub.now());
        self.announce(hub, &stored);
    }

    pub async fn apply(
        &self,
        hub: &Hub,
        claim: &Seat,
        command: Command,
        from: Address,
    ) -> Result<(), Refused> {
        let mut stored = self.lock(hub).await;
        let side = stored.room.side_of(claim).ok_or(Refused::Watching)?;
        let room = stored.room.apply(side, command, hub.now(), new_id)?;
        if room.rematch_since(&stored.room, hub.now()).is_some() {
            hub.new_games.check(from)?;
        }
        let kept = self.keep(hub, &mut stored, room).await;
        self.announce(hub, &stored);
        kept
    }

    pub async fn react(&self, hub: &Hub, claim: &Seat, reaction: Reaction) -> Result<(), Refused> {
        let mut stored = self.lock(hub).await;
        let side = stored.room.side_of(claim).ok_or(Refused::Watching)?;
        stored.room.react(side, reaction, hub.now())?;
        self.announce(hub, &stored);
        Ok(())
    }

    /// Takes over a change that was made to the stored game.
    pub async fn refresh(&self, hub: &Hub) {
        let mut stored = self.lock(hub).await;
        self.catch_up(hub, &mut stored).await;
        self.announce(hub, &stored);
    }

    /// Ends the game if the mover's time has run out, and tells everyone how the clocks stand.
    pub async fn tick(&self, hub: &Hub) {
        let mut stored = self.lock(hub).await;
        if let Some(room) = stored.room.tick(hub.now()) {
            // If this cannot be saved, nor could a move have been, and the mover is excused.
            let _ = self.keep(hub, &mut stored, room).await;
        }
        self.announce(hub, &stored);
    }

    /// Lets the clocks run if they were waiting for `side`, and says whether it has.
    async fn stop_waiting(&self, hub: &Hub, stored: &mut Stored, side: Option<Side>) -> bool {
        let Some(room) = side.and_then(|side| stored.room.hearing_from(side, hub.now())) else {
            return false;
        };
        self.keep(hub, stored, room).await.is_ok()
    }

    async fn keep(&self, hub: &Hub, stored: &mut Stored, room: Room) -> Result<(), Refused> {
        let (id, revision, before, began) =
            (self.id.clone(), stored.revision, stored.room.clone(), Instant::now());
        let saved = hub.store.save(move |all| all.save_game(&id, revision, &before, room)).await;
        let saved = saved.map(|room| stored.keep(room, revision + 1));
        if saved == Err(Refused::Stale) {
            self.catch_up(hub, stored).await;
        } else if saved.is_err() || began.elapsed() > SLOW_SAVE {
            stored.room.excuse_delay(hub.now());
        }
        saved
    }

    /// If the game cannot be read now, the next save finds that it is behind.
    async fn catch_up(&self, hub: &Hub, stored: &mut Stored) {
        if let Ok((latest, revision)) = hub.load(&self.id).await {
            let mut room = stored.room.clone();
            room.catch_up(latest);
            stored.keep(room, revision);
        }
    }

    fn announce(&self, hub: &Hub, Stored { room, handovers, .. }: &Stored) {
        self.deadline.store(room.deadline().unwrap_or(NEVER), Relaxed);
        let message = encode(&ServerMessage::Game(room.state(hub.now())));
        self.snapshots.send_replace(Snapshot { message, awaited: room.awaited(), handovers: *handovers });
    }
}
