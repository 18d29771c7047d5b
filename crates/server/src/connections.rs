//! Accepting connections, up to a limit and with a deadline for their headers.

use std::sync::Arc;

use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::Semaphore};
use tower_http::add_extension::AddExtension;

use crate::limits;

pub async fn accept(mut listener: TcpListener, app: Router) {
    let room = Arc::new(Semaphore::new(limits::CONNECTIONS));
    while let Ok(place) = room.clone().acquire_owned().await {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(AddExtension::new(app.clone(), ConnectInfo(peer)));
        tokio::spawn(async move {
            // Failures here are a client's own: it has hung up, timed out or not spoken HTTP.
            let _ = stream.set_nodelay(true);
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits::HEADER_TIME);
            let _ = http.serve_connection(TokioIo::new(stream), service).await;
            drop(place);
        });
    }
}
