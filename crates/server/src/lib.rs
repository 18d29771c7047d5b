//! Serves the page, answers its calls over HTTP, and hosts online games and tournaments.

mod addresses;
mod calls;
mod club;
mod connections;
mod cores;
mod database;
mod door;
mod error;
mod guard;
mod limits;
mod online;
mod page;
mod probe;
mod solve;
mod tokens;
mod uploads;

use std::{net::IpAddr, sync::Arc};

use axum::{http::StatusCode, middleware::from_fn_with_state, routing::get};
pub use database::{Database, DatabaseError, PostgresUrl, back_up, move_to_postgres};
pub use door::network_addresses;
use merels_api::{BackgroundSolver, Context, Tablebases};
use merels_engine::Knowledge;
use tokio::net::TcpListener;
use tower_http::{compression::CompressionLayer, timeout::TimeoutLayer};

/// How a server runs.
pub struct Config {
    /// The solved tables, of which there may be none.
    pub tablebases: Tablebases,
    /// Where online games are kept.
    pub database: Database,
    /// The domain names by which browsers may reach the server, besides addresses and local names.
    pub domains: Vec<String>,
    /// Whether all requests come through one proxy, whose `X-Forwarded-For` names the client.
    pub behind_proxy: bool,
    /// The ids of the players who may rename and bar others and remove tournaments, as the host may.
    pub moderators: Vec<String>,
    /// The addresses that "Host a club" opens, or with none those of all private networks.
    pub club_addresses: Vec<IpAddr>,
    /// Whether the host's page may end the program.
    pub can_quit: bool,
}

/// Serves on `listener` until `shutdown` completes, the host quits or the database can no longer be used, and then closes the
/// games. Unless this fails, SQLite's one file then holds them all.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    shutdown: impl Future<Output = ()>,
) -> Result<(), DatabaseError> {
    let (door, door_routes) = door::Door::new(listener.local_addr()?, config.club_addresses, config.can_quit);
    let (hub, works) = online::Hub::open(config.database, config.moderators).await?;
    let guard = Arc::new(guard::Guard::new(config.domains, config.behind_proxy));
    let (tablebases, cores) = (Arc::new(config.tablebases), cores::Cores::new());
    for rules in tablebases.library.solved() {
        tracing::info!(%rules, "solved tables found");
    }
    let context = Context { knowledge: Knowledge::embedded(), tables: Some(tablebases.clone()) };
    let app = calls::routes(context, cores.clone())
        .merge(solve::routes(BackgroundSolver::new(tablebases.library.dir().to_owned())))
        .merge(probe::routes(tablebases, cores))
        .merge(online::routes(hub.clone()))
        .merge(club::routes(hub.clone()))
        .merge(door_routes)
        .fallback_service(get(page::file).layer(CompressionLayer::new()))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits::REQUEST_TIME))
        .layer(from_fn_with_state(guard, guard::check));
    let ran = tokio::select! {
        () = connections::accept(listener, app.clone(), config.behind_proxy, None) => Ok(()),
        () = door.keep(app) => Ok(()),
        ran = hub.run(works) => ran,
        () = shutdown => Ok(()),
    };
    hub.close().await.and(ran)
}
