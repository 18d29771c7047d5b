//! `POST /api/call`: the page's one call.

use std::sync::Arc;

use axum::{
    Extension, Router,
    body::{Body, Bytes},
    extract::State,
    http::header,
    response::IntoResponse,
    routing::post,
};
use merels_api::{Context, Lane, Request, Stop, call};

use crate::{
    cores::Cores,
    error::HttpError,
    guard::Visitor,
    page,
    uploads::{Upload, Uploads},
};

struct Calls {
    context: Context<'static>,
    searches: bool,
    uploads: Uploads,
}

pub fn routes(context: Context<'static>, cores: Arc<Cores>) -> Router {
    let calls = Calls { context, searches: !page::has_its_own_engine(), uploads: Uploads::new() };
    Router::new().route("/api/call", post(answer)).with_state((Arc::new(calls), cores))
}

impl Calls {
    fn call(&self, request: Request, upload: Upload, stop: Stop) -> Result<Bytes, HttpError> {
        if request.lane() == Lane::Search && !self.searches {
            return Err(HttpError::NoSearching);
        }
        let response = call(&self.context, request, stop)?;
        Ok(upload.answered(serde_json::to_vec(&response).expect("a response is plain data")))
    }
}

async fn answer(
    State((calls, cores)): State<(Arc<Calls>, Arc<Cores>)>,
    Extension(Visitor { address, .. }): Extension<Visitor>,
    body: Body,
) -> Result<impl IntoResponse, HttpError> {
    let upload = calls.uploads.receive(address, body).await?;
    let json = if upload.is_large() {
        cores.run(address, move |stop| calls.call(Request::from_json(upload.as_ref())?, upload, stop)).await
    } else {
        match Request::from_json(upload.as_ref())? {
            request if request.lane() == Lane::Tap => calls.call(request, upload, &|| false),
            request => cores.run(address, move |stop| calls.call(request, upload, stop)).await,
        }
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], json?))
}
