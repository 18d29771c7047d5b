//! Two players of random games, at a loopback address of their own.

use std::{
    net::Ipv4Addr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use merels_online::{Action, ClientMessage, Command, GameState};
use merels_rules::{BySide, Game, Move, Position, Rules, Side};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig};

const PATIENCE: Duration = Duration::from_secs(20);
const RETRY: Duration = Duration::from_millis(25);

type Socket = WebSocketStream<TcpStream>;

#[derive(Default)]
pub struct Tally {
    pub stop: AtomicBool,
    pub drops: AtomicU32,
    /// Games that came back without a move that either player had seen.
    pub lost: AtomicU32,
}

pub struct Pair {
    address: Ipv4Addr,
    port: u16,
    id: Option<String>,
    /// The moves that the server has acknowledged.
    game: Game,
    lost: bool,
    sockets: BySide<Option<Socket>>,
}

impl Pair {
    pub fn new(number: u32, port: u16) -> Pair {
        let address = Ipv4Addr::from_bits(Ipv4Addr::new(127, 1, 0, 0).to_bits() + number);
        Pair {
            address,
            port,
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
                due = Instant::now();
            }
            due += pace;
        }
    }

    async fn one_move(&mut self, due: Instant, delays: &mut Vec<Duration>) -> Result<()> {
        let (ply, mover) = (self.game.moves().len(), self.game.position().turn());
        if let Some(r#move) = fastrand::choice(self.game.legal_moves()) {
            let action = Action::Move { r#move, thought: None };
            self.send(mover, &ClientMessage::Command(Command { ply, takebacks: 0, action })).await?;
            self.moves_seen(!mover, ply + 1).await?;
            delays.push(due.elapsed());
            self.game.play(r#move)?;
            self.moves_seen(mover, ply + 1).await?;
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
        let url = format!("ws://127.0.0.1/api/games/{}/socket", self.id.as_deref().unwrap_or_default());
        for side in Side::BOTH {
            let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
            self.sockets[side] =
                Some(client_async_with_config(&url, self.dial().await?, Some(config)).await?.0);
            let secret = Some(format!("the secret of {side} in a load test"));
            self.send(side, &ClientMessage::Join { secret, name: Some(side.to_string()) }).await?;
            let (rules, moves) = (*self.game.rules(), self.moves_seen(side, 0).await?);
            self.lost |= !moves.starts_with(self.game.moves());
            self.game = Game::replay(rules, Position::start(&rules), moves)?;
        }
        Ok(())
    }

    async fn dial(&self) -> Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((self.address, 0).into())?;
        let stream = socket.connect((Ipv4Addr::LOCALHOST, self.port).into()).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    async fn create(&self) -> Result<String> {
        let body = json!({ "time": { "minutes": 10, "increment": 5 } }).to_string();
        let request = format!(
            "POST /api/games HTTP/1.0\r\nHost: 127.0.0.1\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let (mut stream, mut response) = (self.dial().await?, String::new());
        stream.write_all(request.as_bytes()).await?;
        stream.read_to_string(&mut response).await?;
        let answer: Value = serde_json::from_str(response.lines().last().unwrap_or_default())?;
        Ok(answer["id"].as_str().with_context(|| answer.to_string())?.to_owned())
    }

    async fn send(&mut self, side: Side, message: &ClientMessage) -> Result<()> {
        let socket = self.sockets[side].as_mut().context("not connected")?;
        Ok(socket.send(serde_json::to_string(message)?.into()).await?)
    }

    /// Reads until a side is told of a game with at least so many moves.
    async fn moves_seen(&mut self, side: Side, plies: usize) -> Result<Vec<Move>> {
        let socket = self.sockets[side].as_mut().context("not connected")?;
        loop {
            let message = socket.next().await.context("closed")??.into_data();
            match serde_json::from_slice::<GameState>(&message) {
                Ok(state) if state.moves.len() >= plies => return Ok(state.moves),
                Err(_) if message.starts_with(br#"{"type":"refused""#) => bail!("refused: {message:?}"),
                _ => {}
            }
        }
    }
}
