//! The addresses of online play, and those that a host watches.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade, rejection::BytesRejection},
    http::Uri,
    response::Response,
    routing::{get, post},
};
use merels_online::{GameState, NewGame, Refused, Room, Terms};
use merels_rules::Side;
use serde_json::{Value, json};

use super::{client::Client, hub::Hub, lobby, pairing, player};
use crate::{club::fair_start, error::HttpError, guard::Visitor, limits};

const LOBBY: &str = "/api/lobby";

type Shared = State<Arc<Hub>>;

pub fn routes(hub: Arc<Hub>) -> Router {
    Router::new()
        .route("/api/games", post(create).layer(DefaultBodyLimit::max(limits::MESSAGE_BYTES)))
        .route("/api/games/{id}", get(state))
        .route("/api/games/{id}/socket", get(socket))
        .route("/api/pairing", get(socket))
        .route(LOBBY, get(socket))
        .route("/api/health", get(health))
        .route("/api/metrics", get(metrics))
        .with_state(hub)
}

async fn create(
    State(hub): Shared,
    Extension(visitor): Extension<Visitor>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Value>, HttpError> {
    let NewGame { rules, time, first, rated, fair_start: wants_fair_start } =
        serde_json::from_slice(&body?).map_err(|error| Refused::Unreadable { cause: error.to_string() })?;
    let room = Room::new(Terms { rules, time, rated }.checked()?, first.unwrap_or(Side::White), hub.now());
    let opening = (rated || wants_fair_start).then(|| fair_start(&rules)).flatten();
    if wants_fair_start && opening.is_none() {
        return Err(Refused::NoFairStart.into());
    }
    hub.new_games.check(visitor.address)?;
    let id = hub.create(opening.iter().fold(room, Room::starting_from)).await?;
    // The id is in the fragment, which a link preview's request leaves out.
    Ok(Json(json!({ "id": id, "url": format!("{}/#/online?id={id}", visitor.origin) })))
}

async fn state(State(hub): Shared, Path(id): Path<String>) -> Result<Json<GameState>, HttpError> {
    Ok(Json(hub.latest(&id).await?.state(&hub).await))
}

/// A socket to the game with this id or, with none, to the lobby or the pairing queue.
async fn socket(
    State(hub): Shared,
    id: Option<Path<String>>,
    uri: Uri,
    Extension(visitor): Extension<Visitor>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, HttpError> {
    let permit = hub.sockets.take(visitor.address).ok_or(Refused::Crowded)?;
    // A `Uri` that was kept would keep the whole buffer that its request was read into.
    let (is_lobby, bytes) = (uri.path() == LOBBY, limits::MESSAGE_BYTES);
    let upgrade =
        upgrade.max_message_size(bytes).max_frame_size(bytes).read_buffer_size(bytes).write_buffer_size(0);
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut client = Client::new(socket, &visitor, hub.closing.subscribe());
        // Boxed, a conversation takes the memory of its own kind, and not that of the largest.
        let ended = match id {
            Some(Path(id)) => Box::pin(player::attend(&hub, &id, &mut client)).await,
            None if is_lobby => Box::pin(lobby::attend(&hub, &visitor, &mut client)).await,
            None => Box::pin(pairing::seek(&hub, &mut client)).await,
        };
        let _ = Box::pin(client.part(ended)).await;
        drop(permit);
    }))
}

async fn health(State(hub): Shared) -> Result<Json<Value>, HttpError> {
    if hub.is_healthy() { Ok(Json(json!({ "status": "ok" }))) } else { Err(Refused::NotSaved.into()) }
}

/// In Prometheus's text format.
async fn metrics(State(hub): Shared) -> String {
    let health = &hub.store.health;
    [
        ("games_in_memory", "gauge", hub.games.len() as u64),
        ("sockets", "gauge", hub.sockets.taken() as u64),
        ("seekers", "gauge", hub.seekers.len() as u64),
        ("people", "gauge", hub.people.count() as u64),
        ("saves_total", "counter", health.saves.load(Relaxed)),
        ("failed_saves_total", "counter", health.failed_saves.load(Relaxed)),
    ]
    .map(|(name, kind, value)| format!("# TYPE merels_{name} {kind}\nmerels_{name} {value}\n"))
    .concat()
}
