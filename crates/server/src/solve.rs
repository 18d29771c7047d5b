//! `POST /api/solve`: solving a game from the page, for a browser on the server's own computer.

use axum::{Extension, Json, Router, body::Bytes, extract::State, routing::post};
use merels_api::{BackgroundSolver, SolveState};
use merels_online::Refused;
use merels_rules::Rules;
use serde::Deserialize;
use tokio::task::spawn_blocking;

use crate::{error::HttpError, guard::Visitor};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    rules: Rules,
    /// With none, the question is only how things stand.
    command: Option<Command>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Command {
    Start,
    Stop,
}

pub fn routes(solver: BackgroundSolver) -> Router {
    Router::new().route("/api/solve", post(answer)).with_state(solver)
}

async fn answer(
    State(solver): State<BackgroundSolver>,
    Extension(visitor): Extension<Visitor>,
    body: Bytes,
) -> Result<Json<SolveState>, HttpError> {
    let Question { rules, command } = serde_json::from_slice(&body)?;
    match (command, visitor.is_host) {
        (None, false) => return Ok(Json(SolveState::Unavailable)),
        (Some(_), false) => return Err(Refused::NotHost.into()),
        (Some(Command::Start), true) => solver.start(rules),
        (Some(Command::Stop), true) => solver.stop(),
        (None, true) => {}
    }
    Ok(Json(spawn_blocking(move || solver.state(&rules)).await?))
}
