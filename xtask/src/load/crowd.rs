//! People who look at the lobby as the page does, and do nothing else.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use merels_online::ClientMessage;
use tokio::{task::JoinSet, time::timeout};

use crate::wire::{Socket, Wire, send};

/// The page pings a socket that has been quiet for this long.
const QUIET: Duration = Duration::from_secs(6);
const AT_ONE_ADDRESS: u32 = 60;
/// The crowd's addresses follow those of the games.
const FIRST_ADDRESS: u32 = 1 << 16;

/// Brings so many people in. Each stays until it is dropped, and ends only if its connection does.
pub async fn gather(people: u32, ports: &'static [u16]) -> Result<JoinSet<Result<()>>> {
    let (mut crowd, mut entering) = (JoinSet::new(), JoinSet::new());
    for number in 0..people {
        entering.spawn(enter(number, ports));
        while entering.len() >= if number + 1 < people { 64 } else { 1 } {
            crowd.spawn(look_on(entering.join_next().await.context("nobody enters")???));
        }
    }
    Ok(crowd)
}

async fn enter(number: u32, ports: &'static [u16]) -> Result<Socket> {
    let (key, name) = (Some(format!("the key of onlooker {number:-<8}")), Some(format!("Onlooker {number}")));
    let wire = Wire::new(FIRST_ADDRESS + number / AT_ONE_ADDRESS, ports);
    let mut socket = wire.open("lobby", &ClientMessage::Enter { key, name }).await?;
    let answer = socket.next().await.context("closed")??.into_text()?;
    ensure!(answer.starts_with(r#"{"type":"me""#), "not let in: {answer}");
    send(&mut socket, &ClientMessage::Follow { lobby: true }).await.map(|()| socket)
}

async fn look_on(mut socket: Socket) -> Result<()> {
    loop {
        match timeout(QUIET, socket.next()).await {
            Ok(message) => drop(message.context("closed")??),
            Err(_) => send(&mut socket, &ClientMessage::Ping).await?,
        }
    }
}
