//! Two players of random games, at a loopback address of their own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result, bail};
use futures_util::StreamExt;
use merels_online::{Action, ClientMessage, Command, GameState, Join};
use merels_rules::{BySide, Game, Move, Position, Rules, Side};
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::wire::{Socket, Wire, send};

const PATIENCE: Duration = Duration::from_secs(20);
const RETRY: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Tally {
    pub stop: AtomicBool,
    pub drops: AtomicU32,
    /// Games that came back without a move that either player had seen.
    pub lost: AtomicU32,
    /// The most milliseconds from a move's being due on a dead connection until both players were back.
    pub longest_gap: AtomicU32,
}

pub struct Pair {
    number: u32,
    wire: Wire,
    /// Whether they are players of the server, whose games are rated and so shown in the lobby.
    rated: bool,
    id: Option<String>,
    /// The moves that the server has acknowledged.
    game: Game,
    lost: bool,
    sockets: BySide<Option<Socket>>,
}

impl Pair {
    pub fn new(number: u32, ports: &'static [u16], rated: bool) -> Pair {
        Pair {
            number,
            wire: Wire::new(number, ports),
            rated,
            id: None,
            game: Game::new(Rules::default()),
            lost: false,
            sockets: BySide::default(),
        }
    }

    /// Moves at a steady pace until told to stop, and gives the time from when each move was due until the
    /// opponent had it.
    pub async fn play(
        mut self,
        mut due: Instant,
        pace: Duration,
        tally: Arc<Tally>,
    ) -> Result<Vec<Duration>> {
        let mut delays = Vec::new();
        loop {
            sleep_until(due).await;
            if tally.stop.load(Relaxed) {
                tally.lost.fetch_add(self.lost.into(), Relaxed);
                return Ok(delays);
            }
            if timeout(PATIENCE, self.one_move(due, &mut delays)).await?.is_err() {
                tally.drops.fetch_add(1, Relaxed);
                timeout(PATIENCE, self.reconnect()).await.context("a game did not come back")?;
                tally.longest_gap.fetch_max(due.elapsed().as_millis() as u32, Relaxed);
                due = Instant::now();
            }
            due += pace;
        }
    }

    async fn one_move(&mut self, due: Instant, delays: &mut Vec<Duration>) -> Result<()> {
        let (ply, mover) = (self.game.moves().len(), self.game.position().turn());
        if let Some(r#move) = fastrand::choice(self.game.legal_moves()) {
            let action = Action::Move { r#move, thought: None };
            let BySide { white: Some(white), black: Some(black) } = &mut self.sockets else {
                bail!("not connected")
            };
            let (own, other) = if mover == Side::White { (white, black) } else { (black, white) };
            send(own, &ClientMessage::Command(Command { ply, takebacks: 0, action })).await?;
            // Either socket may be the one that has died, and a move that either player has seen must not be lost.
            let (is_acknowledged, mut delay) = (AtomicBool::new(false), None);
            let heard = tokio::try_join!(
                async { moves_seen(own, ply + 1).await.map(|_| is_acknowledged.store(true, Relaxed)) },
                async { moves_seen(other, ply + 1).await.map(|_| delay = Some(due.elapsed())) },
            );
            delays.extend(delay);
            if delay.is_some() || is_acknowledged.into_inner() {
                self.game.play(r#move)?;
            }
            heard?;
        }
        if self.game.ending().is_some() {
            (self.id, self.game) = (None, Game::new(Rules::default()));
            self.connect().await?;
        }
        Ok(())
    }

    async fn reconnect(&mut self) {
        while self.connect().await.is_err() {
            sleep(RETRY).await;
        }
    }

    /// Opens a game if there is none, seats both players, and checks the server's moves against theirs.
    pub async fn connect(&mut self) -> Result<()> {
        self.sockets = BySide::default();
        if self.id.is_none() {
            self.id = Some(self.create().await?);
        }
        let path = format!("games/{}/socket", self.id.as_deref().unwrap_or_default());
        for side in Side::BOTH {
            let secret = Some(format!("the secret of {side} in pair {}", self.number));
            let key = secret.clone().filter(|_| self.rated);
            let join = Join { secret, key, name: Some(side.to_string()), provisional: false };
            // The two are on different processes, which costs most.
            let wire = self.wire.via(self.number as usize + side as usize);
            let socket = self.sockets[side].insert(wire.open(&path, &ClientMessage::Join(join)).await?);
            let (rules, moves) = (*self.game.rules(), moves_seen(socket, 0).await?);
            self.lost |= !moves.starts_with(self.game.moves());
            self.game = Game::replay(rules, Position::start(&rules), moves)?;
        }
        Ok(())
    }

    async fn create(&self) -> Result<String> {
        let terms = json!({ "time": { "minutes": 10, "increment": 5 }, "rated": self.rated });
        let answer = self.wire.ask("games", Some(&terms)).await?;
        Ok(answer["id"].as_str().with_context(|| answer.to_string())?.to_owned())
    }
}

/// Reads until a side is told of a game with at least so many moves.
async fn moves_seen(socket: &mut Socket, plies: usize) -> Result<Vec<Move>> {
    loop {
        let message = socket.next().await.context("closed")??.into_data();
        match serde_json::from_slice::<GameState>(&message) {
            Ok(state) if state.moves.len() >= plies => return Ok(state.moves),
            Err(_) if message.starts_with(br#"{"type":"refused""#) => bail!("refused: {message:?}"),
            _ => {}
        }
    }
}
