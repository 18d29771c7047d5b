//! The addresses of tournaments.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{Path, State},
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::IntoResponse,
    routing::{get, post},
};
use merels_club::{Signed, TournamentCommand, TournamentSettings};
use merels_online::{Member, Refused};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::routes::{Body, Shared, signed};
use crate::{error::HttpError, guard::Visitor, online::Hub};

const BOARDS_SHOWN: u32 = 12;

pub fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/api/tournaments", post(create))
        .route("/api/tournaments/{id}", get(view).post(command))
        .route("/api/tournaments/{id}/boards", get(boards))
        .route("/api/tournaments/{id}/standings.csv", get(standings))
        .route("/api/tournaments/{id}/games.pgn", get(games))
}

async fn signer(hub: &Hub, visitor: &Visitor, key: Option<String>) -> Result<Member, Refused> {
    let member = hub.identify(&key.ok_or(Refused::NoKey)?, None, visitor.address).await?;
    if member.barred { Err(Refused::Barred) } else { Ok(member) }
}

async fn create(
    State(hub): Shared,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let Signed::<TournamentSettings> { key, request } = signed(body)?;
    let organiser = signer(&hub, &visitor, key).await?;
    hub.new_tournaments.check(visitor.address)?;
    let id = hub.store.save(move |all| all.create_tournament(&organiser, request)).await?;
    Ok(Json(json!({ "id": id, "url": format!("{}/#/tournament?id={id}", visitor.origin) })))
}

async fn command(
    State(hub): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let Signed::<TournamentCommand> { key, request } = signed(body)?;
    let (by, changed) = (signer(&hub, &visitor, key).await?, id.clone());
    let answer = hub.store.save(move |all| all.command_tournament(&id, &by, request)).await?;
    // The announcement may come after this player's next look.
    hub.views.forget(&changed);
    Ok(Json(answer))
}

async fn view(State(hub): Shared, Path(id): Path<String>) -> Result<impl IntoResponse, HttpError> {
    Ok(([(CONTENT_TYPE, "application/json")], hub.views.get(&hub.store, id).await?))
}

async fn boards(State(hub): Shared, Path(id): Path<String>) -> Result<Json<Value>, HttpError> {
    let ids = hub.store.read(move |all| all.tournament_games(&id, BOARDS_SHOWN)).await?;
    Ok(Json(json!({ "games": hub.glimpses(ids).await })))
}

async fn standings(
    State(hub): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, HttpError> {
    hub.chores.check(visitor.address)?;
    let file = hub.store.read(move |all| all.tournament(&id)).await?.to_csv();
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, "attachment")], file))
}

async fn games(
    State(hub): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, HttpError> {
    hub.chores.check(visitor.address)?;
    let (tournament, rooms) =
        hub.store.read(move |all| Ok((all.tournament(&id)?, all.tournament_rooms(&id)?))).await?;
    let file = spawn_blocking(move || rooms.moves().map(|moves| tournament.to_pgn(&moves))).await??;
    Ok((
        [(CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8"), (CONTENT_DISPOSITION, "attachment")],
        file,
    ))
}
