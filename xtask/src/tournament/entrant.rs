//! A player with a phone, who learns of each game from the lobby and plays it at random.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Context, Result};
use fastrand::Rng;
use futures_util::StreamExt;
use merels_online::{Action, ClientMessage, Command, GameEnd, GameState, Join, Proposal};
use merels_rules::{Game, Position, Side};
use serde::Deserialize;
use serde_json::json;
use tokio::time::sleep;

use super::organiser::post;
use crate::wire::{Wire, send};

/// As on a classroom's hotspot.
const AT_ONE_ADDRESS: u32 = 60;
const RETRY: Duration = Duration::from_millis(100);

/// How each game ended, as a player saw it on their own socket.
pub type Sightings = Arc<Mutex<HashMap<String, GameEnd>>>;

#[derive(Deserialize)]
struct Standing {
    id: String,
    side: Side,
    game: GameState,
}

#[derive(Clone)]
pub struct Entrant {
    name: String,
    key: String,
    wire: Wire,
}

impl Entrant {
    pub fn new(number: u32, ports: &'static [u16]) -> Entrant {
        let (name, key) = (format!("Player {number}"), format!("the key of the player {number}"));
        Entrant { name, key, wire: Wire::new(1 + number / AT_ONE_ADDRESS, ports) }
    }

    pub async fn enter(&self, tournament: &str) -> Result<()> {
        post(self.wire, "me", &self.key, json!({ "do": "rename", "name": self.name })).await?;
        self.give(tournament, "join").await
    }

    pub async fn give(&self, tournament: &str, command: &str) -> Result<()> {
        post(self.wire, &format!("tournaments/{tournament}"), &self.key, json!({ "do": command }))
            .await
            .map(drop)
    }

    /// Plays every game that comes, and comes back after each lost connection.
    pub async fn attend(self, sightings: Sightings, mut rng: Rng) {
        loop {
            let _ = self.listen(&sightings, &mut rng).await;
            sleep(RETRY).await;
        }
    }

    async fn listen(&self, sightings: &Sightings, rng: &mut Rng) -> Result<()> {
        let enter = ClientMessage::Enter { key: Some(self.key.clone()), name: None };
        let mut lobby = self.wire.open("lobby", &enter).await?;
        loop {
            let Ok(Standing { id, side, game }) =
                serde_json::from_slice(&lobby.next().await.context("closed")??.into_data())
            else {
                continue;
            };
            if game.outcome.is_none() {
                let end = self.play(&id, side, rng).await?;
                sightings.lock().expect("nobody panics with it").insert(id, end);
                // What the lobby has said meanwhile is old.
                return Ok(());
            }
        }
    }

    async fn play(&self, id: &str, side: Side, rng: &mut Rng) -> Result<GameEnd> {
        let join = ClientMessage::Join(Join { key: Some(self.key.clone()), ..Join::default() });
        let (mut socket, mut answered) = (self.wire.open(&format!("games/{id}/socket"), &join).await?, None);
        loop {
            let Ok(state) =
                serde_json::from_slice::<GameState>(&socket.next().await.context("closed")??.into_data())
            else {
                continue;
            };
            if let Some(end) = state.outcome {
                return Ok(end);
            }
            let ply = state.moves.len();
            if state.turn != side || answered.replace(ply) == Some(ply) {
                continue;
            }
            sleep(Duration::from_millis(rng.u64(40..100))).await;
            let game = Game::replay(state.rules, Position::start(&state.rules), state.moves)?;
            let play =
                Action::Move { r#move: rng.choice(game.legal_moves()).context("no move")?, thought: None };
            let draw = Action::Offer { what: Proposal::Draw };
            let actions = match rng.u32(..40) {
                // An offer of one's own stands alone if a kill has come between it and its move.
                _ if state.offer.is_some_and(|offer| offer.by != side) => vec![draw],
                0 => None.context("the line drops")?,
                1..4 if ply > 10 => vec![Action::Resign],
                4 if ply > 10 => vec![draw, play],
                _ => vec![play],
            };
            for action in actions {
                send(&mut socket, &ClientMessage::Command(Command { ply, takebacks: 0, action })).await?;
            }
        }
    }
}
