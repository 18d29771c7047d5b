//! A conversation with one player or watcher of a game.

use axum::extract::ws::Message;
use merels_online::{ClientMessage, Refused, ServerMessage};
use merels_rules::Side;
use tokio::sync::watch;

use super::{
    client::{Client, End, Heard},
    hub::Hub,
    live::{Live, Snapshot},
    tokens::seat,
};

pub async fn attend(hub: &Hub, id: &str, client: &mut Client) -> Result<(), End> {
    let ClientMessage::Join { secret, name } = client.greeting().await? else {
        return Err(Refused::Unreadable { cause: "the first message must be join".into() }.into());
    };
    let player = secret.map(|secret| seat(&secret, name.as_deref())).transpose()?;
    let live = hub.game(id).await?;
    let (side, snapshots) = live.join(hub, player).await?;
    let ended = converse(hub, &live, side, snapshots, client).await;
    live.leave(hub, side).await;
    ended
}

async fn converse(
    hub: &Hub,
    live: &Live,
    side: Option<Side>,
    mut snapshots: watch::Receiver<Snapshot>,
    client: &mut Client,
) -> Result<(), End> {
    client.tell(ServerMessage::Seat { side }).await?;
    loop {
        let heard = tokio::select! {
            biased;
            _ = snapshots.changed() => {
                let snapshot = snapshots.borrow_and_update().clone();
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
        let applied = match (client.handle(heard).await?, side) {
            (None, _) => Ok(()),
            (Some(ClientMessage::Command(command)), Some(side)) => {
                live.apply(hub, side, command, client.address).await
            }
            (Some(ClientMessage::Command(_)), None) => Err(Refused::Watching),
            (Some(_), _) => Err(Refused::NotNow),
        };
        if let Err(refused) = applied {
            client.tell(refused.into()).await?;
        }
    }
}
