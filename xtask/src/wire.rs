//! A client's way to the server under test, from a loopback address of its own.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, bail};
use futures_util::SinkExt;
use merels_online::ClientMessage;
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig};

pub type Socket = WebSocketStream<TcpStream>;

#[derive(Clone, Copy)]
pub struct Wire {
    address: Ipv4Addr,
    ports: &'static [u16],
    /// Which of them is tried first; with none, any.
    first: Option<usize>,
}

impl Wire {
    /// Those with one `number` share an address.
    pub fn new(number: u32, ports: &'static [u16]) -> Wire {
        Wire {
            address: Ipv4Addr::from_bits(Ipv4Addr::new(127, 1, 0, 0).to_bits() + number),
            ports,
            first: None,
        }
    }

    /// From the server's own computer.
    pub fn local(ports: &'static [u16]) -> Wire {
        Wire { address: Ipv4Addr::LOCALHOST, ports, first: None }
    }

    /// This way, to one process for as long as that is up.
    pub fn via(self, process: usize) -> Wire {
        Wire { first: Some(process), ..self }
    }

    /// Connects as a load balancer would: to the next process, if one refuses.
    async fn dial(self) -> Result<TcpStream> {
        let first = self.first.unwrap_or_else(|| fastrand::usize(..self.ports.len()));
        for &port in self.ports.iter().cycle().skip(first % self.ports.len()).take(self.ports.len()) {
            let socket = TcpSocket::new_v4()?;
            socket.bind((self.address, 0).into())?;
            if let Ok(stream) = socket.connect((Ipv4Addr::LOCALHOST, port).into()).await {
                return Ok(stream.set_nodelay(true).map(|()| stream)?);
            }
        }
        bail!("no process takes connections")
    }

    /// Gets `/api/PATH`, or posts a body to it, and gives the answer, which may be a refusal.
    pub async fn ask(self, path: &str, body: Option<&Value>) -> Result<Value> {
        let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
        let head = format!(
            "{method} /api/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\nContent-Length: {}",
            body.len()
        );
        let (mut stream, mut response) = (self.dial().await?, String::new());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await?;
        stream.read_to_string(&mut response).await?;
        Ok(serde_json::from_str(response.split_once("\r\n\r\n").context("no answer")?.1)?)
    }

    /// Opens the WebSocket at `/api/PATH`, and sends its first message.
    pub async fn open(self, path: &str, greeting: &ClientMessage) -> Result<Socket> {
        let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
        let url = format!("ws://127.0.0.1/api/{path}");
        let mut socket = client_async_with_config(url, self.dial().await?, Some(config)).await?.0;
        send(&mut socket, greeting).await.map(|()| socket)
    }
}

pub async fn send(socket: &mut Socket, message: &ClientMessage) -> Result<()> {
    Ok(socket.send(serde_json::to_string(message)?.into()).await?)
}
