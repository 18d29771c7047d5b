//! Accepting connections, up to a limit and with bounds on what a slow one can hold.

use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutStream;
use tower_http::add_extension::AddExtension;

use crate::{addresses::Permits, limits};

pub async fn accept(mut listener: TcpListener, app: Router, behind_proxy: bool) {
    let (most, most_each) = limits::CONNECTIONS;
    let permits = Permits::new((most, if behind_proxy { most } else { most_each }));
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let Some(permit) = permits.take(peer.ip().into()) else { continue };
        let service = TowerToHyperService::new(AddExtension::new(app.clone(), ConnectInfo(peer)));
        tokio::spawn(async move {
            // Failures here are a client's own: it has hung up, timed out or not spoken HTTP.
            let _ = stream.set_nodelay(true);
            let mut stream = TimeoutStream::new(stream);
            stream.set_write_timeout(Some(limits::REQUEST_TIME));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits::HEADER_TIME);
            http.max_buf_size(limits::HEADER_BYTES);
            let _ = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades().await;
            drop(permit);
        });
    }
}
