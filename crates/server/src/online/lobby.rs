//! A conversation with an open page: it is told of its player and their games, and of the lobby while it shows that.

use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes};
use merels_online::{ClientMessage, Lobby, Refused, Seat, ServerMessage};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

use super::{
    client::{Client, End, encode},
    hub::Hub,
    people::{NAMED, Unread},
};
use crate::{database::Transaction, guard::Visitor, limits};

/// Each follower looks at the lobby on a timer of its own, so that a change sets off no burst. The time between looks
/// grows with the crowd, which bounds the messages of all to about a thousand a second.
const SHORTEST_PACE: Duration = Duration::from_millis(300);
const PACE_A_PERSON: Duration = Duration::from_millis(1);

/// How many of each the lobby shows.
const CHALLENGES: usize = 30;
const GAMES: u32 = 6;
const TOURNAMENTS: u32 = 20;
/// A game that has stood for longer is not worth watching.
const LIVELY_TIME: Duration = Duration::from_mins(5);

/// The lobby's message as it was last made, and when.
#[derive(Default)]
pub struct Noticeboard(Mutex<Option<(Instant, Utf8Bytes)>>);

impl Noticeboard {
    async fn read(&self, hub: &Hub) -> Result<Utf8Bytes, Refused> {
        let mut latest = self.0.lock().await;
        if let Some((_, message)) = latest.as_ref().filter(|(made, _)| made.elapsed() < SHORTEST_PACE) {
            return Ok(message.clone());
        }
        let read = |all: &Transaction| {
            Ok((
                all.challenges(CHALLENGES)?,
                all.lively_games(LIVELY_TIME, GAMES)?,
                all.listed_tournaments(TOURNAMENTS)?,
            ))
        };
        let (challenges, games, tournaments) = hub.store.read(read).await?;
        let mut here = [hub.people.some(), hub.peers.members()].concat();
        here.sort_by(|one, other| (&one.name, &one.id).cmp(&(&other.name, &other.id)));
        // A player with two pages may be on two processes.
        let named = here.len();
        here.dedup();
        let people = (hub.people.count() + hub.peers.people()).saturating_sub(named - here.len());
        here.truncate(NAMED);
        let lobby = Lobby { people, here, challenges, games: hub.glimpses(games).await, tournaments };
        Ok(latest.insert((Instant::now(), encode(&ServerMessage::Lobby(lobby)))).1.clone())
    }
}

pub async fn attend(hub: &Hub, visitor: &Visitor, client: &mut Client) -> Result<(), End> {
    let ClientMessage::Enter { key, name } = client.greeting().await? else {
        return Err(Refused::Unreadable { cause: "the first message must be enter".into() }.into());
    };
    let member = match key {
        Some(key) => Some(hub.identify(&key, name, client.address).await?),
        None => None,
    };
    let (host, stay) = (hub.is_host(visitor, member.as_ref()), hub.people.arrive(member));
    let (player, mut next_look, mut shown) =
        (stay.player.as_deref().unwrap_or_default(), None, Utf8Bytes::default());
    tell(hub, client, player, host, Unread { me: true, all_games: true, ..Unread::default() }).await?;
    loop {
        tokio::select! {
            unread = stay.inbox.take() => tell(hub, client, player, host, unread).await?,
            () = sleep_until(next_look.unwrap_or_else(Instant::now)), if next_look.is_some() => {
                let lobby = hub.noticeboard.read(hub).await?;
                if std::mem::replace(&mut shown, lobby.clone()) != lobby {
                    client.send(Message::Text(lobby)).await?;
                }
                let pace = SHORTEST_PACE.max(PACE_A_PERSON * hub.people.count() as u32);
                next_look = Some(Instant::now() + pace.mul_f64(rand::random_range(0.5..1.5)));
            }
            heard = client.listen() => match client.handle(heard?).await? {
                Some(ClientMessage::Follow { lobby }) => {
                    (next_look, shown) = (lobby.then(Instant::now), Utf8Bytes::default());
                    stay.inbox.add(|unread| unread.me |= lobby);
                }
                Some(_) => client.tell(Refused::NotNow.into()).await?,
                None => {}
            },
        }
    }
}

async fn tell(
    hub: &Hub,
    client: &mut Client,
    player: &str,
    host: bool,
    mut unread: Unread,
) -> Result<(), End> {
    if unread.all_games {
        let id = player.to_owned();
        let current =
            move |all: &Transaction| all.current_games(&id, limits::RECENT_TIME, limits::CURRENT_GAMES);
        unread.games.extend(hub.store.read(current).await?);
    }
    if unread.me {
        let id = player.to_owned();
        let me = hub.store.read(move |all| all.me(&id)).await?;
        me.as_ref().map_or_else(|| hub.people.hide(player), |me| hub.people.update(&me.member));
        client.tell(ServerMessage::Me { player: me, host }).await?;
    }
    for id in unread.games {
        let live = if unread.all_games { hub.latest(&id).await } else { hub.game(&id).await };
        let Ok(live) = live else { continue };
        let message = match live.side_of(&Seat::default().of_player(player, None)).await {
            Some(side) => ServerMessage::Standing { game: live.state(hub).await, id, side },
            None => ServerMessage::Unseated { id },
        };
        client.tell(message).await?;
    }
    Ok(())
}
