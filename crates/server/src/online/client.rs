//! One WebSocket, with its limits of rate and silence.

use std::pin::Pin;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use governor::DefaultDirectRateLimiter;
use merels_online::{ClientMessage, Refused, ServerMessage};
use tokio::{
    sync::watch,
    time::{Instant, Sleep, sleep, timeout, timeout_at},
};

use crate::{
    addresses::Address,
    door::{Pass, expiry},
    guard::Visitor,
    limits,
};

/// Why a conversation ends.
pub enum End {
    /// The client has gone, or stopped listening.
    Gone,
    /// The server is stopping, closing to the client's network, or sending it to another process.
    Closing,
    Refused(Refused),
}

impl From<Refused> for End {
    fn from(refused: Refused) -> End {
        End::Refused(refused)
    }
}

/// What has come from a client.
pub enum Heard {
    Message(Result<ClientMessage, Refused>),
    /// The answer to a ping.
    Pong,
    Silence,
}

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message is plain data").into()
}

pub struct Client {
    pub address: Address,
    socket: WebSocket,
    closing: watch::Receiver<()>,
    pass: Option<Pass>,
    rate: DefaultDirectRateLimiter,
    quiet: Pin<Box<Sleep>>,
    pinged: bool,
}

impl Client {
    pub fn new(socket: WebSocket, visitor: &Visitor, closing: watch::Receiver<()>) -> Client {
        let rate = DefaultDirectRateLimiter::direct(limits::MESSAGES);
        let (address, pass) = (visitor.address, visitor.pass.clone());
        Client {
            address,
            socket,
            closing,
            pass,
            rate,
            quiet: Box::pin(sleep(limits::QUIET_TIME)),
            pinged: false,
        }
    }

    /// Waits for the client. This sends nothing, so it can be cancelled; pass its result to [`Client::handle`].
    pub async fn listen(&mut self) -> Result<Heard, End> {
        loop {
            let received = tokio::select! {
                received = self.socket.recv() => received.and_then(Result::ok).ok_or(End::Gone)?,
                () = &mut self.quiet => return if self.pinged { Err(End::Gone) } else { Ok(Heard::Silence) },
                _ = self.closing.changed() => return Err(End::Closing),
                () = expiry(&mut self.pass) => return Err(End::Closing),
            };
            self.rate.check().map_err(|_| Refused::TooFast)?;
            self.wait_again(false);
            if let Message::Pong(_) = received {
                return Ok(Heard::Pong);
            }
            if let Message::Text(_) | Message::Binary(_) = received {
                let message = serde_json::from_slice(&received.into_data());
                return Ok(Heard::Message(
                    message.map_err(|error| Refused::Unreadable { cause: error.to_string() }),
                ));
            }
        }
    }

    /// Deals with pings, silence and nonsense, and gives any other message.
    pub async fn handle(&mut self, heard: Heard) -> Result<Option<ClientMessage>, End> {
        match heard {
            Heard::Message(Ok(ClientMessage::Ping)) => self.tell(ServerMessage::Pong).await?,
            Heard::Message(Ok(message)) => return Ok(Some(message)),
            Heard::Message(Err(refused)) => self.tell(refused.into()).await?,
            Heard::Pong => {}
            Heard::Silence => {
                self.wait_again(true);
                self.ping().await?;
            }
        }
        Ok(None)
    }

    /// The first message, which must come soon.
    pub async fn greeting(&mut self) -> Result<ClientMessage, End> {
        let deadline = Instant::now() + limits::QUIET_TIME;
        loop {
            match timeout_at(deadline, self.listen()).await.map_err(|_| End::Gone)?? {
                Heard::Message(message) => return Ok(message?),
                Heard::Pong => {}
                Heard::Silence => return Err(End::Gone),
            }
        }
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        self.send(Message::Ping(Default::default())).await
    }

    pub async fn tell(&mut self, message: ServerMessage) -> Result<(), End> {
        self.send(Message::Text(encode(&message))).await
    }

    pub async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(limits::SEND_TIME, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    /// Tells the client why the conversation is over, if it is still there to hear.
    pub async fn part(mut self, ended: Result<(), End>) -> Result<(), End> {
        let code = match ended {
            Ok(()) => close_code::NORMAL,
            Err(End::Gone) => return Ok(()),
            Err(End::Closing) => close_code::RESTART,
            Err(End::Refused(refused)) => self.tell(refused.into()).await.map(|()| close_code::POLICY)?,
        };
        self.send(Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))).await
    }

    fn wait_again(&mut self, pinged: bool) {
        self.pinged = pinged;
        self.quiet.as_mut().reset(Instant::now() + limits::QUIET_TIME);
    }
}
