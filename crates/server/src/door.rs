//! `POST /api/club`: the host's browser opens the server to the local network, closes it again, or ends the program.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use axum::{Extension, Json, Router, body::Bytes, extract::State, routing::post};
use merels_online::{DoorCommand, DoorState, Refused};
use serde::Deserialize;
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot, watch},
    time::timeout,
};
use tracing::{info, warn};

use crate::{connections, error::HttpError, guard::Visitor};

/// While the door is open, networks that have come or gone are looked for this often.
const LOOK_EVERY: Duration = Duration::from_secs(2);

/// Held by each connection that has come in by the door. It ends when that closes.
#[derive(Clone)]
pub struct Pass(watch::Receiver<()>);

/// Completes when a pass has ended, and so never without one.
pub async fn expiry(pass: &mut Option<Pass>) {
    match pass {
        Some(Pass(open)) => drop(open.changed().await),
        None => std::future::pending().await,
    }
}

/// This computer's IPv4 addresses on its networks. That of a home network comes first, since it is likelier to reach a
/// phone than those of containers and tunnels.
pub fn network_addresses() -> io::Result<Vec<IpAddr>> {
    let interfaces = if_addrs::get_if_addrs()?.into_iter().filter(|interface| interface.is_oper_up());
    let mut ips: Vec<IpAddr> =
        interfaces.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() && !ip.is_loopback()).collect();
    ips.sort_by_key(|ip| !matches!(ip, IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168])));
    Ok(ips)
}

type Question = (Option<DoorCommand>, oneshot::Sender<DoorState>);

/// The listeners besides the server's own. Each is bound to one address, since a port cannot be bound on all of them
/// while it is on one.
pub struct Door {
    own: SocketAddr,
    /// The addresses to open, or with none those of all private networks.
    chosen: Vec<IpAddr>,
    can_quit: bool,
    questions: mpsc::Receiver<Question>,
    /// `None` while it is closed. Dropping a sender ends its listener and that one's connections.
    open: Option<HashMap<IpAddr, watch::Sender<()>>>,
}

impl Door {
    pub fn new(own: SocketAddr, chosen: Vec<IpAddr>, can_quit: bool) -> (Door, Router) {
        let (asking, questions) = mpsc::channel(1);
        let routes = Router::new().route("/api/club", post(answer)).with_state(asking);
        (Door { own, chosen, can_quit, questions, open: None }, routes)
    }

    /// Serves `app` to those who come in, and returns when the host has asked the program to end.
    pub async fn keep(mut self, app: Router) {
        loop {
            let (command, asker) = timeout(LOOK_EVERY, self.questions.recv()).await.ok().flatten().unzip();
            match command.flatten() {
                Some(DoorCommand::Open) if self.own.ip().is_loopback() => {
                    _ = self.open.get_or_insert_default()
                }
                Some(DoorCommand::Close) => self.open = None,
                _ => {}
            }
            self.follow_networks(&app).await;
            // The asker may have gone.
            asker.into_iter().for_each(|asker| _ = asker.send(self.state()));
            if self.can_quit && matches!(command, Some(Some(DoorCommand::Quit))) {
                return;
            }
        }
    }

    /// A public address is never opened unless it has been chosen.
    fn wanted(&self) -> Vec<IpAddr> {
        let is_local = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private() || ip.is_link_local());
        let found = || network_addresses().unwrap_or_default().into_iter().filter(is_local).collect();
        if self.chosen.is_empty() { found() } else { self.chosen.clone() }
    }

    async fn follow_networks(&mut self, app: &Router) {
        let Some(mut open) = self.open.take() else { return };
        let wanted = self.wanted();
        open.retain(|ip, _| wanted.contains(ip));
        for ip in wanted {
            if open.contains_key(&ip) {
                continue;
            }
            let bound = TcpListener::bind((ip, self.own.port())).await;
            let Ok(listener) = bound.inspect_err(|cause| warn!(%cause, "a network cannot be opened")) else {
                continue;
            };
            let (door, pass) = watch::channel(());
            tokio::spawn(connections::accept(listener, app.clone(), false, Some(Pass(pass))));
            open.insert(ip, door);
            info!("opened to a local network");
        }
        self.open = Some(open);
    }

    fn state(&self) -> DoorState {
        let (own, is_fixed) = (self.own.ip(), !self.own.ip().is_loopback());
        let ips = match &self.open {
            _ if own.is_unspecified() => network_addresses().unwrap_or_default(),
            _ if is_fixed => vec![own],
            Some(open) => self.wanted().into_iter().filter(|ip| open.contains_key(ip)).collect(),
            None => Vec::new(),
        };
        let addresses =
            ips.into_iter().map(|ip| format!("http://{}/", SocketAddr::new(ip, self.own.port()))).collect();
        DoorState {
            open: is_fixed || self.open.is_some(),
            fixed: is_fixed,
            addresses,
            can_quit: self.can_quit,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    /// With none, the question is only how things stand.
    command: Option<DoorCommand>,
}

async fn answer(
    State(asking): State<mpsc::Sender<Question>>,
    Extension(visitor): Extension<Visitor>,
    body: Bytes,
) -> Result<Json<DoorState>, HttpError> {
    let (Request { command }, (asker, state)) = (serde_json::from_slice(&body)?, oneshot::channel());
    if !visitor.is_host {
        return Err(Refused::NotHost.into());
    }
    asking.send((command, asker)).await.map_err(|_| HttpError::Busy)?;
    Ok(Json(state.await.map_err(|_| HttpError::Busy)?))
}
