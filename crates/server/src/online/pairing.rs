//! A conversation with someone who seeks an opponent. Nobody is paired without a fresh sign of life.

use std::{sync::Arc, time::Duration};

use merels_online::{ClientMessage, Refused, Seek, ServerMessage, Terms};
use tokio::{sync::Notify, time::timeout};

use super::{
    client::{Client, End, Heard},
    hub::Hub,
};
use crate::{
    addresses::Address,
    database::{Stage, Wish},
    tokens::new_id,
};

/// How long one who has waited is given to answer a ping, and how long their caller waits for that.
const ANSWER_TIME: Duration = Duration::from_secs(3);
const CALL_TIME: Duration = Duration::from_secs(4);

pub async fn seek(hub: &Hub, client: &mut Client) -> Result<(), End> {
    let ClientMessage::Seek(seek) = client.greeting().await? else {
        return Err(Refused::Unreadable { cause: "the first message must be seek".into() }.into());
    };
    let (wish, changed) = (wish(hub, client.address, &seek).await?, Arc::new(Notify::new()));
    hub.seekers.insert(wish.id.clone(), changed.clone());
    let paired = pair(hub, client, &wish, seek.challenge, &changed).await;
    hub.seekers.remove(&wish.id);
    // If this fails, the row goes when saves work again.
    let _ = hub.store.save(move |all| all.leave_seek(&wish.id)).await;
    client.tell(paired?).await
}

async fn wish(hub: &Hub, from: Address, seek: &Seek) -> Result<Wish, Refused> {
    let terms = Terms { rules: seek.rules, time: seek.time, rated: seek.rated }.checked()?;
    let mut seat = hub.claim(Some(&seek.secret), seek.key.as_deref(), seek.name.clone(), from).await?;
    let rating = match seat.player.clone() {
        _ if !terms.rated => None,
        None => return Err(Refused::NoKey),
        Some(player) => {
            Some(hub.store.read(move |all| all.strength(&player, terms.rules.preset)).await?.shown())
        }
    };
    // A player's name stands only in their own row.
    seat.name.take_if(|_| seat.player.is_some());
    Ok(Wish { id: new_id(), began: hub.now(), seat, rating, terms, flexible: seek.flexible })
}

async fn pair(
    hub: &Hub,
    client: &mut Client,
    wish: &Wish,
    challenge: Option<String>,
    changed: &Notify,
) -> Result<ServerMessage, End> {
    let mut is_back = false;
    loop {
        let (own, challenge, rate, from) =
            (wish.clone(), challenge.clone(), hub.new_games.clone(), client.address);
        let entered = hub
            .store
            .save(move |all| all.enter_seek(&own, is_back, challenge.as_deref(), || rate.check(from)))
            .await?;
        is_back = true;
        match entered {
            Stage::Open => attending(client, changed.notified()).await?,
            Stage::Calling(_) => drop(attending(client, timeout(CALL_TIME, changed.notified())).await?),
            _ => {}
        }
        match follow(hub, client, wish.id.clone()).await? {
            Some(Stage::Paired { id, side }) => return Ok(ServerMessage::Paired { id, side }),
            Some(Stage::Replaced) => return Err(Refused::Replaced.into()),
            Some(Stage::Barred) => return Err(Refused::Barred.into()),
            Some(Stage::Deleted) => return Err(Refused::NoPlayer.into()),
            _ => sign_of_life(client).await?,
        }
    }
}

/// Looks how a wish stands, and answers any call.
async fn follow(hub: &Hub, client: &mut Client, id: String) -> Result<Option<Stage>, End> {
    let (stage, id) = hub.store.read(move |all| Ok((all.seek(&id)?.map(|(_, stage)| stage), id))).await?;
    let Some(Stage::Called { .. }) = stage else { return Ok(stage) };
    match timeout(ANSWER_TIME, sign_of_life(client)).await {
        Ok(alive) => alive?,
        Err(_) => return Ok(hub.store.save(move |all| all.leave_seek(&id).map(|()| None)).await?),
    }
    Ok(hub.store.save(move |all| all.answer_call(&id)).await?)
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
