//! The quick-pairing queue: two who want the same rules and clock get a game.

use dashmap::{DashMap, Entry};
use merels_online::{ClientMessage, Refused, Room, Seat, ServerMessage, Terms};
use merels_rules::{BySide, Side};
use tokio::sync::oneshot;

use super::{
    client::{Client, End},
    hub::Hub,
    tokens::seat,
};

struct Seeker {
    player: Seat,
    found: oneshot::Sender<ServerMessage>,
}

/// At most one seeker waits for each set of terms.
#[derive(Default)]
pub struct Queue(DashMap<Terms, Seeker>);

impl Queue {
    /// Gives the seeker back with an opponent, if `may_start` agrees, or keeps them waiting.
    fn enter(
        &self,
        terms: Terms,
        seeker: Seeker,
        may_start: impl FnOnce() -> Result<(), Refused>,
    ) -> Result<Option<[Seeker; 2]>, Refused> {
        match self.0.entry(terms) {
            Entry::Vacant(free) => drop(free.insert(seeker)),
            Entry::Occupied(mut other)
                if other.get().found.is_closed() || other.get().player.is_same_player(&seeker.player) =>
            {
                // The one who waited may have gone.
                let _ = other.insert(seeker).found.send(Refused::Replaced.into());
            }
            Entry::Occupied(other) => return may_start().map(|()| Some([other.remove(), seeker])),
        }
        Ok(None)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

pub async fn seek(hub: &Hub, client: &mut Client) -> Result<(), End> {
    let ClientMessage::Seek { secret, name, rules, time } = client.greeting().await? else {
        return Err(Refused::Unreadable { cause: "the first message must be seek".into() }.into());
    };
    let (terms, player) = (Terms::new(rules, time)?, seat(&secret, name.as_deref())?);
    let (found, answer) = oneshot::channel();
    let may_start = || hub.count_new_game(client.address);
    if let Some(pair) = hub.queue.enter(terms, Seeker { player, found }, may_start)? {
        start(hub, terms, pair).await;
    }
    let ended = wait(client, answer).await;
    hub.queue.0.remove_if(&terms, |_, waiting| waiting.found.is_closed());
    ended
}

async fn start(hub: &Hub, terms: Terms, mut pair: [Seeker; 2]) {
    pair.swap(0, rand::random::<bool>().into());
    let players = BySide { white: pair[0].player.clone(), black: pair[1].player.clone() };
    let created = hub.create(&Room::between(terms, players, hub.now())).await;
    for (seeker, side) in pair.into_iter().zip(Side::BOTH) {
        // One who has just left is a player who never moves, and the other can abort.
        let _ = seeker
            .found
            .send(created.clone().map_or_else(Into::into, |id| ServerMessage::Paired { id, side }));
    }
}

async fn wait(client: &mut Client, mut answer: oneshot::Receiver<ServerMessage>) -> Result<(), End> {
    loop {
        tokio::select! {
            found = &mut answer => return client.tell(found.map_err(|_| End::Gone)?).await,
            heard = client.listen() => drop(client.handle(heard?).await?),
        }
    }
}
