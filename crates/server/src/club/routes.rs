//! The addresses for players, and for the host.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{
        DefaultBodyLimit, Path, Query, State,
        rejection::{BytesRejection, QueryRejection},
    },
    routing::{get, post},
};
use merels_club::{HostCommand, PlayerCommand, Profile, Signed};
use merels_online::Refused;
use merels_rules::Preset;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::tournament_routes;
use crate::{
    database::{Done, Transaction},
    error::HttpError,
    guard::Visitor,
    limits,
    online::Hub,
    tokens::hash_secret,
};

const LISTED: u32 = 100;

pub(super) type Shared = State<Arc<Hub>>;
pub(super) type Body = Result<Bytes, BytesRejection>;

pub fn routes(hub: Arc<Hub>) -> Router {
    Router::new()
        .route("/api/me", post(command))
        .route("/api/players/{id}", get(profile))
        .route("/api/leaderboard/{preset}", get(leaderboard))
        .route("/api/host", post(host))
        .merge(tournament_routes::routes())
        .layer(DefaultBodyLimit::max(limits::CLUB_BODY_BYTES))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .with_state(hub)
}

pub(super) fn signed<T: DeserializeOwned>(body: Body) -> Result<Signed<T>, HttpError> {
    Ok(serde_json::from_slice(&body?)?)
}

async fn command(
    State(hub): Shared,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let Signed::<PlayerCommand> { key, request } = signed(body)?;
    let key = key.ok_or(Refused::NoKey)?;
    hub.chores.check(visitor.address)?;
    hub.identify(&key, None, visitor.address).await?;
    let key = hash_secret(&key)?;
    Ok(Json(hub.store.save(move |all| all.command_player(&key, request)).await?))
}

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    page: u16,
}

async fn profile(
    State(hub): Shared,
    Path(id): Path<String>,
    query: Result<Query<Page>, QueryRejection>,
) -> Result<Json<Profile>, HttpError> {
    let page = query?.page;
    Ok(Json(hub.store.read(move |all| all.profile(&id, page)).await?))
}

async fn leaderboard(State(hub): Shared, Path(name): Path<String>) -> Result<Json<Value>, HttpError> {
    let preset = Preset::ALL.into_iter().find(|preset| preset.name() == name).ok_or(HttpError::NotFound)?;
    Ok(Json(json!({ "leaders": hub.store.read(move |all| all.leaders(preset, LISTED)).await? })))
}

async fn host(
    State(hub): Shared,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let Signed::<HostCommand> { key, request } = signed(body)?;
    let key = key.as_deref().map(hash_secret).transpose()?.unwrap_or_default();
    let member = hub.store.read(move |all| all.holder(&key)).await?;
    if !hub.is_host(&visitor, member.as_ref()) {
        return Err(Refused::NotHost.into());
    }
    Ok(Json(hub.store.save(|all| command_as_host(all, request)).await?))
}

fn command_as_host(all: &mut Transaction, command: HostCommand) -> Done<Value> {
    let member = |id: &str| -> Done<_> { Ok(all.member(id)?.ok_or(Refused::NoPlayer)?) };
    match command {
        HostCommand::Players { name } => return Ok(json!({ "players": all.members_named(&name, LISTED)? })),
        HostCommand::Rename { player, name } => {
            let member = member(&player)?;
            all.rename(member, &name)?;
        }
        HostCommand::Bar { player, barred } => {
            let member = member(&player)?;
            all.bar(member, barred)?;
        }
        HostCommand::Remove { tournament } => all.remove_tournament(&tournament)?,
    }
    Ok(json!({ "done": true }))
}
