//! A conversation with someone who seeks an opponent. Nobody is paired without a fresh sign of life.

use std::time::Duration;

use merels_online::{Challenge, ClientMessage, Refused, Room, Seat, Seek, ServerMessage, Terms};
use merels_rules::{BySide, Side};
use tokio::{sync::oneshot, time::timeout};

use super::{
    client::{Client, End, Heard},
    hub::Hub,
    queue::{Call, Entry, Seeker, Wish},
};
use crate::{addresses::Address, club::fair_start, tokens::new_id};

/// How long one who has waited is given to answer a ping.
const ANSWER_TIME: Duration = Duration::from_secs(3);

pub async fn seek(hub: &Hub, client: &mut Client) -> Result<(), End> {
    let ClientMessage::Seek(seek) = client.greeting().await? else {
        return Err(Refused::Unreadable { cause: "the first message must be seek".into() }.into());
    };
    let wish = wish(hub, client.address, &seek).await?;
    loop {
        let address = client.address;
        let told = match hub.queue.enter(&wish, seek.challenge.as_deref(), || hub.new_games.check(address))? {
            Entry::Found(other, terms) => call(hub, client, &wish.seat, *other, terms).await?,
            Entry::Waiting(called) => wait(client, called).await?,
        };
        match told {
            Some(message) => return client.tell(message).await,
            None => sign_of_life(client).await?,
        }
    }
}

async fn wish(hub: &Hub, from: Address, seek: &Seek) -> Result<Wish, Refused> {
    let terms = Terms { rules: seek.rules, time: seek.time, rated: seek.rated }.checked()?;
    let seat = hub.claim(Some(&seek.secret), seek.key.as_deref(), seek.name.clone(), from).await?;
    let rating = match seat.player.clone() {
        _ if !terms.rated => None,
        None => return Err(Refused::NoKey),
        Some(player) => {
            Some(hub.store.read(move |all| all.strength(&player, terms.rules.preset)).await?.shown())
        }
    };
    let challenge =
        Challenge { id: new_id(), player: seat.player.clone(), name: seat.name.clone(), rating, terms };
    Ok(Wish { challenge, seat, flexible: seek.flexible })
}

/// Starts a game with one who has waited, and gives what to tell of it; `None` if they do not answer.
async fn call(
    hub: &Hub,
    client: &mut Client,
    own: &Seat,
    other: Seeker,
    terms: Terms,
) -> Result<Option<ServerMessage>, End> {
    let (asked, answer) = oneshot::channel();
    let _ = other.call.send(Call::Opponent(asked));
    let Ok(theirs) = attending(client, answer).await? else { return Ok(None) };
    let side = if rand::random() { Side::White } else { Side::Black };
    let seats = BySide::from_fn(|each| if each == side { own.clone() } else { other.wish.seat.clone() });
    let room = Room::between(terms, seats, hub.now());
    let opening = terms.rated.then(|| fair_start(&terms.rules)).flatten();
    let created = hub.create(opening.iter().fold(room, Room::starting_from)).await;
    let paired = |side| created.clone().map_or_else(Into::into, |id| ServerMessage::Paired { id, side });
    // One who has left this very moment is a player who never moves, and the other can abort.
    let _ = theirs.send(paired(!side));
    Ok(Some(paired(side)))
}

/// Waits to be called, and gives what to tell of the game; `None` if that has come to nothing.
async fn wait(client: &mut Client, called: oneshot::Receiver<Call>) -> Result<Option<ServerMessage>, End> {
    let asked = match attending(client, called).await?.map_err(|_| End::Closing)? {
        Call::Opponent(asked) => asked,
        Call::Refused(why) => return Err(why.into()),
    };
    let Ok(alive) = timeout(ANSWER_TIME, sign_of_life(client)).await else { return Ok(None) };
    alive?;
    let (ours, game) = oneshot::channel();
    let _ = asked.send(ours);
    Ok(attending(client, game).await?.ok())
}

/// Waits for something else, and answers the client meanwhile.
async fn attending<T>(client: &mut Client, other: impl Future<Output = T>) -> Result<T, End> {
    tokio::pin!(other);
    loop {
        tokio::select! {
            done = &mut other => return Ok(done),
            heard = client.listen() => drop(client.handle(heard?).await?),
        }
    }
}

async fn sign_of_life(client: &mut Client) -> Result<(), End> {
    client.ping().await?;
    loop {
        let heard = client.listen().await?;
        let is_pong = matches!(heard, Heard::Pong);
        client.handle(heard).await?;
        if is_pong {
            return Ok(());
        }
    }
}
