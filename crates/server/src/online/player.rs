//! A conversation with one player or watcher of a game.

use axum::extract::ws::Message;
use merels_online::{ClientMessage, Join, Refused, Seat, ServerMessage};
use merels_rules::Side;
use tokio::sync::watch;

use super::{
    client::{Client, End, Heard},
    hub::Hub,
    live::{Live, Snapshot},
};

pub async fn attend(hub: &Hub, id: &str, client: &mut Client) -> Result<(), End> {
    let ClientMessage::Join(Join { secret, key, name, provisional }) = client.greeting().await? else {
        return Err(Refused::Unreadable { cause: "the first message must be join".into() }.into());
    };
    let live = hub.latest(id).await?;
    let mut claim = match hub.claim(secret.as_deref(), key.as_deref(), name.clone(), client.address).await {
        Err(Refused::Barred) => Seat::default(),
        // The secret holds its seat even when no new player can be made.
        Err(Refused::NotSaved | Refused::TooFast) => {
            hub.claim(secret.as_deref(), None, name, client.address).await?
        }
        claim => claim?,
    };
    claim.provisional = provisional;
    loop {
        let (side, snapshots) = live.join(hub, &claim).await?;
        let ended = converse(hub, &live, &claim, side, snapshots, client).await;
        live.leave(hub, side).await;
        ended?;
        claim = Seat::default();
    }
}

/// Goes on until the client has gone, or has lost its seat to another.
async fn converse(
    hub: &Hub,
    live: &Live,
    claim: &Seat,
    side: Option<Side>,
    mut snapshots: watch::Receiver<Snapshot>,
    client: &mut Client,
) -> Result<(), End> {
    client.tell(ServerMessage::Seat { side }).await?;
    let mut handovers = 0;
    loop {
        let heard = tokio::select! {
            biased;
            _ = snapshots.changed() => {
                let snapshot = snapshots.borrow_and_update().clone();
                let has_changed_hands = std::mem::replace(&mut handovers, snapshot.handovers) != snapshot.handovers;
                if has_changed_hands && side.is_some() && live.side_of(claim).await != side {
                    return Ok(());
                }
                client.send(Message::Text(snapshot.message)).await?;
                if side.is_some() && side == snapshot.awaited {
                    client.ping().await?;
                }
                continue;
            }
            heard = client.listen() => heard?,
        };
        if side.is_some() && side == snapshots.borrow().awaited && !matches!(heard, Heard::Silence) {
            live.hear_from(hub, side).await;
        }
        let applied = match client.handle(heard).await? {
            None => Ok(()),
            Some(ClientMessage::Command(command)) => live.apply(hub, claim, command, client.address).await,
            Some(ClientMessage::React { reaction }) => live.react(hub, claim, reaction).await,
            Some(_) => Err(Refused::NotNow),
        };
        if let Err(refused) = applied {
            client.tell(refused.into()).await?;
        }
    }
}
