//! Serves the page, and answers its calls over HTTP.

mod calls;
mod connections;
mod guard;
mod limits;
mod page;
mod refusal;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware::from_fn_with_state,
    routing::{get, post},
};
use merels_api::Context;
use tokio::net::TcpListener;
use tower_http::{compression::CompressionLayer, timeout::TimeoutLayer};

/// How a server runs.
pub struct Config {
    /// What the page's calls are answered with.
    pub context: Context,
    /// The domain names by which browsers may reach the server, besides addresses and local names.
    pub domains: Vec<String>,
}

/// Serves on `listener` until `shutdown` completes.
pub async fn serve(listener: TcpListener, config: Config, shutdown: impl Future<Output = ()>) {
    let guard = Arc::new(guard::Guard::new(config.domains));
    let app = Router::new()
        .route("/api/call", post(calls::answer))
        .with_state(Arc::new(calls::Calls::new(config.context)))
        .fallback_service(get(page::file).layer(CompressionLayer::new()))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits::REQUEST_TIME))
        .layer(from_fn_with_state(guard, guard::check));
    tokio::select! {
        () = connections::accept(listener, app) => {}
        () = shutdown => {}
    }
}
