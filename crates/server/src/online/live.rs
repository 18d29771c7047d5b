//! A game in memory. A change is written first, then kept, and only then announced.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use merels_online::{Command, GameState, Millis, Refused, Room, Seat, ServerMessage};
use merels_rules::Side;
use tokio::{
    sync::{Mutex, MutexGuard, watch},
    time::Instant,
};
use tracing::info;

use super::{client::encode, hub::Hub, tokens::new_id};
use crate::{addresses::Address, database::Row, limits};

/// The deadline of a game whose clock is not running.
pub const NEVER: Millis = Millis::MAX;
/// A save that takes longer than this is not charged to the next mover.
const SLOW_SAVE: Duration = Duration::from_secs(3);

struct Stored {
    room: Room,
    revision: u32,
    /// The store's count of failures when this game's players were last excused for them.
    excused: u64,
}

/// What every client of a game is sent.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub message: Utf8Bytes,
    pub awaited: Option<Side>,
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
        let stored = Stored { room: room.resumed(hub.now()), revision, excused: hub.store.failures() };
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

    /// Lets a client in, seating a new player if there is room. Each success needs a [`Live::leave`].
    pub async fn join(
        &self,
        hub: &Hub,
        player: Option<Seat>,
    ) -> Result<(Option<Side>, watch::Receiver<Snapshot>), Refused> {
        let mut stored = self.lock(hub).await;
        let side_in = |room: &Room| player.as_ref().and_then(|player| room.side_of(player));
        if let Some(room) = player.as_ref().and_then(|player| stored.room.seating(player)) {
            let kept = self.keep(hub, &mut stored, room, None).await;
            // A player whose new name cannot be saved plays on under the old one.
            if side_in(&stored.room).is_none() {
                kept?;
            }
        }
        let side = side_in(&stored.room);
        if side.is_none() && stored.room.watchers() >= limits::WATCHERS {
            return Err(Refused::Crowded);
        }
        self.stop_waiting(hub, &mut stored, side).await;
        let snapshots = self.snapshots.subscribe();
        stored.room.arrive(side);
        self.announce(hub, &stored.room);
        Ok((side, snapshots))
    }

    /// Takes note of a sign of life from a client.
    pub async fn hear_from(&self, hub: &Hub, side: Option<Side>) {
        let mut stored = self.lock(hub).await;
        if self.stop_waiting(hub, &mut stored, side).await {
            self.announce(hub, &stored.room);
        }
    }

    pub async fn leave(&self, hub: &Hub, side: Option<Side>) {
        let mut stored = self.lock(hub).await;
        stored.room.leave(side, hub.now());
        self.announce(hub, &stored.room);
    }

    pub async fn apply(&self, hub: &Hub, side: Side, command: Command, from: Address) -> Result<(), Refused> {
        let mut stored = self.lock(hub).await;
        let room = stored.room.apply(side, command, hub.now(), new_id)?;
        let rematch = room.rematch_since(&stored.room, hub.now());
        if rematch.is_some() {
            hub.count_new_game(from)?;
        }
        let kept = self.keep(hub, &mut stored, room, rematch.map(|(id, room)| Row::new(&id, 1, &room))).await;
        self.announce(hub, &stored.room);
        kept
    }

    /// Ends the game if the mover's time has run out, and tells everyone how the clocks stand.
    pub async fn tick(&self, hub: &Hub) {
        let mut stored = self.lock(hub).await;
        if let Some(room) = stored.room.tick(hub.now()) {
            // If this cannot be saved, nor could a move have been, and the mover is excused.
            let _ = self.keep(hub, &mut stored, room, None).await;
        }
        self.announce(hub, &stored.room);
    }

    /// Lets the clocks run if they were waiting for `side`, and says whether it has.
    async fn stop_waiting(&self, hub: &Hub, stored: &mut Stored, side: Option<Side>) -> bool {
        let Some(room) = side.and_then(|side| stored.room.hearing_from(side, hub.now())) else {
            return false;
        };
        self.keep(hub, stored, room, None).await.is_ok()
    }

    async fn keep(
        &self,
        hub: &Hub,
        stored: &mut Stored,
        room: Room,
        also: Option<Row>,
    ) -> Result<(), Refused> {
        let (revision, began) = (stored.revision + 1, Instant::now());
        let saved =
            hub.store.save([Row::new(&self.id, revision, &room)].into_iter().chain(also).collect()).await;
        if saved.is_ok() {
            if let (None, Some(outcome)) = (stored.room.outcome(), room.outcome()) {
                info!(game = self.id, winner = ?outcome.winner, reason = ?outcome.reason, "game over");
            }
            (stored.room, stored.revision) = (room, revision);
        }
        if saved.is_err() || began.elapsed() > SLOW_SAVE {
            stored.room.excuse_delay(hub.now());
        }
        saved
    }

    fn announce(&self, hub: &Hub, room: &Room) {
        self.deadline.store(room.deadline().unwrap_or(NEVER), Relaxed);
        let message = encode(&ServerMessage::Game(room.state(hub.now())));
        self.snapshots.send_replace(Snapshot { message, awaited: room.awaited() });
    }
}
