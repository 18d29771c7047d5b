//! A game in memory. A change is written first, then kept, and only then announced.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::extract::ws::Utf8Bytes;
use merels_online::{GameState, Millis, Order, Refused, Room, Seat, ServerMessage};
use merels_rules::Side;
use tokio::sync::{Mutex, watch};
use tracing::info;

use super::{client::encode, database::Row, hub::Hub, tokens::new_id};
use crate::{addresses::Address, limits};

/// The deadline of a game whose clock is not running.
pub const NEVER: Millis = Millis::MAX;
const RETRY_FLAG: Millis = 1000;

struct Stored {
    room: Room,
    revision: u32,
}

pub struct Live {
    id: String,
    stored: Mutex<Stored>,
    /// Holds the latest state alone, so a slow client skips states and costs no memory.
    news: watch::Sender<Utf8Bytes>,
    pub deadline: AtomicU64,
}

impl Live {
    pub fn new(id: &str, room: Room, revision: u32) -> Live {
        let deadline = AtomicU64::new(room.deadline().unwrap_or(NEVER));
        Live {
            id: id.to_owned(),
            stored: Mutex::new(Stored { room, revision }),
            news: watch::Sender::default(),
            deadline,
        }
    }

    pub async fn state(&self, hub: &Hub) -> GameState {
        self.stored.lock().await.room.state(hub.now())
    }

    /// Lets a client in, seating a new player if there is room. Each success needs a [`Live::leave`].
    pub async fn join(
        &self,
        hub: &Hub,
        player: Option<Seat>,
    ) -> Result<(Option<Side>, watch::Receiver<Utf8Bytes>), Refused> {
        let mut stored = self.stored.lock().await;
        if let Some(room) = player.as_ref().and_then(|player| stored.room.seating(player)) {
            self.keep(hub, &mut stored, room, None).await?;
        }
        let side = player.and_then(|player| stored.room.side_of(&player));
        if side.is_none() && stored.room.watchers() >= limits::WATCHERS {
            return Err(Refused::Crowded);
        }
        let news = self.news.subscribe();
        stored.room.arrive(side);
        self.announce(hub, &stored.room);
        Ok((side, news))
    }

    pub async fn leave(&self, hub: &Hub, side: Option<Side>) {
        let mut stored = self.stored.lock().await;
        stored.room.leave(side, hub.now());
        self.announce(hub, &stored.room);
    }

    pub async fn obey(&self, hub: &Hub, side: Side, order: Order, from: Address) -> Result<(), Refused> {
        let mut stored = self.stored.lock().await;
        let room = stored.room.obey(side, order, hub.now(), new_id)?;
        let rematch = room.rematch_since(&stored.room, hub.now());
        if rematch.is_some() {
            hub.count_new_game(from)?;
        }
        let kept = self.keep(hub, &mut stored, room, rematch.map(|(id, room)| Row::new(&id, 1, &room))).await;
        if kept.is_err() {
            stored.room.excuse_delay(hub.now());
        }
        self.announce(hub, &stored.room);
        kept
    }

    /// Ends the game if the mover's time has run out.
    pub async fn tick(&self, hub: &Hub) {
        let mut stored = self.stored.lock().await;
        if let Some(room) = stored.room.tick(hub.now())
            && self.keep(hub, &mut stored, room, None).await.is_err()
        {
            return self.deadline.store(hub.now() + RETRY_FLAG, Relaxed);
        }
        self.announce(hub, &stored.room);
    }

    async fn keep(
        &self,
        hub: &Hub,
        stored: &mut Stored,
        room: Room,
        also: Option<Row>,
    ) -> Result<(), Refused> {
        let revision = stored.revision + 1;
        hub.store.save([Row::new(&self.id, revision, &room)].into_iter().chain(also).collect()).await?;
        if let (None, Some(outcome)) = (stored.room.outcome(), room.outcome()) {
            info!(game = self.id, winner = ?outcome.winner, reason = ?outcome.reason, "game over");
        }
        *stored = Stored { room, revision };
        Ok(())
    }

    fn announce(&self, hub: &Hub, room: &Room) {
        self.deadline.store(room.deadline().unwrap_or(NEVER), Relaxed);
        self.news.send_replace(encode(&ServerMessage::Game(room.state(hub.now()))));
    }
}
