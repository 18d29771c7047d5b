//! Accepting connections, up to a limit and with bounds on what a slow one can hold.

use std::net::IpAddr;

use axum::{Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutStream;
use tower_http::add_extension::AddExtension;

use crate::{
    addresses::Permits,
    door::{Pass, expiry},
    limits,
};

/// The other end of a connection.
#[derive(Clone)]
pub struct Peer {
    pub ip: IpAddr,
    pub pass: Option<Pass>,
}

/// Serves for ever or, with a pass, until that ends.
pub async fn accept(mut listener: TcpListener, app: Router, behind_proxy: bool, mut pass: Option<Pass>) {
    let (most, most_each) = limits::CONNECTIONS;
    let permits = Permits::new((most, if behind_proxy { most } else { most_each }));
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = expiry(&mut pass) => return,
        };
        let Some(permit) = permits.take(peer.ip().into()) else { continue };
        let (mut pass, peer) = (pass.clone(), Peer { ip: peer.ip(), pass: pass.clone() });
        let service = TowerToHyperService::new(AddExtension::new(app.clone(), peer));
        tokio::spawn(async move {
            // Failures here are a client's own: it has hung up, timed out or not spoken HTTP.
            let _ = stream.set_nodelay(true);
            let mut stream = TimeoutStream::new(stream);
            stream.set_write_timeout(Some(limits::REQUEST_TIME));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits::HEADER_TIME);
            http.max_buf_size(limits::HEADER_BYTES);
            tokio::select! {
                _ = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades() => {}
                () = expiry(&mut pass) => {}
            }
            drop(permit);
        });
    }
}
