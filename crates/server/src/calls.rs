//! `POST /api/call`: the page's one call.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::Bytes,
    extract::{State, rejection::BytesRejection},
    routing::post,
};
use merels_api::{Context, Lane, Request, Response, Stop, call};

use crate::{cores::Cores, limits, page, refusal::Refusal};

struct Calls {
    context: Context,
    searches: bool,
}

pub fn routes(context: Context, cores: Arc<Cores>) -> Router {
    let calls = Calls { context, searches: !page::has_its_own_engine() };
    Router::new().route("/api/call", post(answer)).with_state((Arc::new(calls), cores))
}

impl Calls {
    fn call(&self, request: Request, stop: Stop) -> Result<Json<Response>, Refusal> {
        if request.lane() == Lane::Search && !self.searches {
            return Err(Refusal::NoSearching);
        }
        Ok(Json(call(&self.context, request, stop)?))
    }
}

async fn answer(
    State((calls, cores)): State<(Arc<Calls>, Arc<Cores>)>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Response>, Refusal> {
    let body = body?;
    if body.len() > limits::SMALL_BODY_BYTES {
        return cores.run(move |stop| calls.call(Request::from_json(&body)?, stop)).await;
    }
    match Request::from_json(&body)? {
        request if request.lane() == Lane::Tap => calls.call(request, &|| false),
        request => cores.run(move |stop| calls.call(request, stop)).await,
    }
}
