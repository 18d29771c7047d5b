//! `GET /api/probe`: the proved value of a position and of each move.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{Query, State, rejection::QueryRejection},
    routing::get,
};
use merels_rules::{Move, Outcome, Position, Rules};
use merels_tables::{MoveValue, Value};
use serde::{Deserialize, Serialize};

use merels_api::Tablebases;

use crate::{cores::Cores, error::HttpError, guard::Visitor};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Question {
    rules: Rules,
    position: Option<String>,
}

#[derive(Serialize)]
struct Answer {
    rules: Rules,
    position: String,
    #[serde(flatten)]
    value: Proved,
    moves: Vec<ProvedMove>,
}

#[derive(Serialize)]
struct Proved {
    outcome: Outcome,
    plies: Option<u16>,
}

#[derive(Serialize)]
struct ProvedMove {
    r#move: Move,
    #[serde(flatten)]
    value: Proved,
}

impl From<Value> for Proved {
    fn from(value: Value) -> Proved {
        Proved { outcome: value.outcome(), plies: value.plies() }
    }
}

pub fn routes(tablebases: Arc<Tablebases>, cores: Arc<Cores>) -> Router {
    Router::new().route("/api/probe", get(probe)).with_state((tablebases, cores))
}

async fn probe(
    State((tablebases, cores)): State<(Arc<Tablebases>, Arc<Cores>)>,
    Extension(visitor): Extension<Visitor>,
    question: Result<Query<Question>, QueryRejection>,
) -> Result<Json<Answer>, HttpError> {
    let Query(question) = question?;
    cores.run(visitor.address, move |_| question.answer(&tablebases)).await.map(Json)
}

impl Question {
    fn answer(self, tablebases: &Tablebases) -> Result<Answer, HttpError> {
        let Question { rules, position } = self;
        let position = position.map_or(Ok(Position::start(&rules)), |text| Position::parse(&text, &rules));
        let position = position.map_err(merels_api::Error::from)?;
        let tables = tablebases.library.tables(&rules).map_err(|_| merels_api::Error::Unsolved(rules))?;
        let mut prober = tables.prober();
        let proved = |MoveValue { mv, value }| ProvedMove { r#move: mv, value: value.into() };
        let moves = prober.moves(&position)?.into_iter().map(proved).collect();
        Ok(Answer { rules, position: position.to_string(), value: prober.value(&position)?.into(), moves })
    }
}
