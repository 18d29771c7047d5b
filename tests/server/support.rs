//! A server of one or more processes, and its clients.

use std::{
    cell::Cell,
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    path::Path,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::{
    database,
    process::{Exit, Process},
};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Its processes take connections in turn, as behind a load balancer.
pub struct Server {
    pub processes: Vec<Process>,
    turn: Cell<usize>,
}

impl Server {
    pub fn of(processes: Vec<Process>) -> Server {
        Server { processes, turn: Cell::new(0) }
    }

    pub fn try_start(data: &Path, options: &[&str]) -> Result<Server, Exit> {
        database::start(data, options).map(Server::of)
    }

    pub fn start(data: &Path) -> Server {
        Server::try_start(data, &[]).unwrap()
    }

    pub fn stop(self, signal: &str) -> Exit {
        self.processes.iter().for_each(|process| process.signal(signal));
        self.exit()
    }

    /// Waits for all its processes to end, and tells of the last.
    pub fn exit(self) -> Exit {
        self.processes.into_iter().map(Process::exit).reduce(|_, last| last).unwrap()
    }

    /// Gives the next connection to this process.
    pub fn via(&self, process: usize) -> &Server {
        self.turn.set(process);
        self
    }

    fn dial(&self) -> TcpStream {
        let turn = self.turn.replace(self.turn.get() + 1);
        let stream = TcpStream::connect(&self.processes[turn % self.processes.len()].address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// Sends a request's head. `target` is its method and path.
    pub fn begin(&self, target: &str, headers: &[&str]) -> TcpStream {
        let (mut stream, headers) = (self.dial(), headers.iter().map(|header| format!("{header}\r\n")));
        let head = format!("{target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n");
        stream.write_all(format!("{head}{}\r\n", String::from_iter(headers)).as_bytes()).unwrap();
        stream
    }

    pub fn request(&self, target: &str, headers: &[&str], body: &str) -> (u16, Value) {
        let length = format!("Content-Length: {}", body.len());
        let mut stream = self.begin(target, &[headers, &[&length]].concat());
        // A refusal may cut the body short.
        let _ = stream.write_all(body.as_bytes());
        answer(stream)
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        self.request(&format!("GET {path}"), &[], "")
    }

    pub fn open_game(&self, terms: Value) -> String {
        self.request("POST /api/games", &[], &terms.to_string()).1["id"].as_str().unwrap().to_owned()
    }

    /// Opens a game and plays a7 in it.
    pub fn game_with_a_move(&self, terms: Value) -> (String, Client) {
        let id = self.open_game(terms);
        let mut white = self.join(&id, "white");
        assert_eq!(white.play(0, "a7"), Ok(()));
        (id, white)
    }

    pub fn moves(&self, id: &str) -> Value {
        self.get(&format!("/api/games/{id}")).1["moves"].take()
    }

    pub fn join(&self, id: &str, player: &str) -> Client {
        let mut client = self.connect(&format!("games/{id}/socket"), "join", player);
        client.next("seat");
        client
    }

    pub fn connect(&self, path: &str, greeting: &str, player: &str) -> Client {
        self.greet(path, json!({ "type": greeting, "secret": key(player), "rules": "twelve" }))
    }

    pub fn greet(&self, path: &str, greeting: Value) -> Client {
        let mut client =
            Client(tungstenite::client(format!("ws://localhost/api/{path}"), Line(self.dial())).unwrap().0);
        client.send(greeting);
        client
    }

    /// Posts as a player on another computer, and gives the answer or the refusal's code.
    pub fn post(&self, player: &str, path: &str, mut body: Value) -> Result<Value, String> {
        body["key"] = key(player).into();
        match self.request(&format!("POST /api/{path}"), &["Via: another computer"], &body.to_string()) {
            (200, answer) => Ok(answer),
            (_, refusal) => Err(refusal["why"].as_str().unwrap_or_else(|| panic!("{refusal}")).to_owned()),
        }
    }

    /// Makes a player with this name, and gives their id.
    pub fn player(&self, name: &str) -> Value {
        self.post(name, "me", json!({ "do": "rename", "name": name })).unwrap()["player"].take()
    }

    /// Joins a game as a player, and gives the side that they get.
    pub fn sit(&self, game: &Value, player: &str) -> (Client, Value) {
        let join = json!({ "type": "join", "key": key(player), "secret": key(&format!("seat of {player}")) });
        let mut client = self.greet(&format!("games/{}/socket", text(game)), join);
        let side = client.next("seat")["side"].take();
        (client, side)
    }

    pub fn enter(&self, player: &str) -> Client {
        self.greet("lobby", json!({ "type": "enter", "key": key(player) }))
    }

    /// Asks until the answer is as wanted, for what follows a moment after its cause.
    pub fn eventually(&self, path: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let process = self.turn.get();
        let answers = (0..600).map(|tries| {
            std::thread::sleep(PATIENCE / 600 * tries.min(1));
            self.via(process).get(&format!("/api/{path}")).1
        });
        answers.into_iter().find(wanted).unwrap_or_else(|| panic!("{}", self.get(&format!("/api/{path}")).1))
    }
}

pub fn key(player: &str) -> String {
    format!("{player:-<22}")
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Has both sides make a move that the rules allow, after a fair start or none.
pub fn open(white: &mut Client, black: &mut Client) -> usize {
    let mut moves = white.next("game")["moves"].take();
    let given = moves.as_array().unwrap().len();
    let free = ["a7", "d2", "g4", "c5", "b4", "e3", "f6", "d1", "a1", "g7"];
    for (ply, player) in [(given, white), (given + 1, black)] {
        let played = free
            .into_iter()
            .find(|point| !moves.to_string().contains(point) && player.play(ply, point).is_ok());
        moves.as_array_mut().unwrap().push(played.unwrap().into());
    }
    given + 2
}

/// The status and the JSON that a connection is answered with.
pub fn answer(mut stream: TcpStream) -> (u16, Value) {
    let mut bytes = Vec::new();
    // A server that has not read all that was sent resets the connection after its answer.
    let _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8(bytes).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").expect("an answer");
    (head[9..12].parse().unwrap(), serde_json::from_str(body).unwrap_or_default())
}

/// Reads again after a signal, such as that of another test's child ending. With a timeout set, the system does not.
#[derive(Debug)]
struct Line(TcpStream);

impl Read for Line {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => return read,
            }
        }
    }
}

impl Write for Line {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub struct Client(WebSocket<Line>);

impl Client {
    pub fn send(&mut self, message: Value) {
        // If the server has gone, the next read shows it.
        let _ = self.0.send(message.to_string().into());
    }

    /// The next message that is `wanted`; `None` if the socket closes first.
    pub fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "only other messages came");
            if let Message::Text(text) = self.0.read().ok()? {
                let message = serde_json::from_str(&text).unwrap();
                if wanted(&message) {
                    return Some(message);
                }
            }
        }
    }

    pub fn next(&mut self, kind: &str) -> Value {
        self.wait_for(|message| message["type"] == kind).unwrap_or_else(|| panic!("no {kind} came"))
    }

    /// Gives a command other than a move.
    pub fn order(&mut self, ply: usize, action: &str, what: Option<&str>) {
        self.send(json!({ "type": "order", "ply": ply, "do": action, "what": what }));
    }

    pub fn ending(&mut self) -> Value {
        self.wait_for(|game| game["outcome"].is_object()).unwrap()
    }

    /// Makes a move. If it is not acknowledged, gives the refusal's code, or `null` for a closed socket.
    pub fn play(&mut self, ply: usize, text: &str) -> Result<(), Value> {
        self.send(json!({ "type": "order", "ply": ply, "do": "move", "move": text }));
        let told =
            self.wait_for(|told| told["type"] == "refused" || told["moves"][ply] == text).unwrap_or_default();
        if told["type"] == "game" { Ok(()) } else { Err(told["why"].clone()) }
    }
}
