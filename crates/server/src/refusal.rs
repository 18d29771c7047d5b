//! Every way in which a request is turned down, and its status code.

use axum::{
    Json,
    extract::rejection::BytesRejection,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::json;
use thiserror::Error;

/// A refusal, sent as `{"error": "..."}`.
#[derive(Debug, Error)]
pub enum Refusal {
    #[error(transparent)]
    Call(#[from] merels_api::Error),
    #[error(transparent)]
    Body(#[from] BytesRejection),
    #[error("this server does not go by the name {0:?}; start it with --domain to allow that")]
    UnknownHost(String),
    #[error("requests from other sites' pages are refused")]
    OtherSite,
    #[error("this server does not search; its page does that in the browser")]
    NoSearching,
    #[error("there is nothing at this address")]
    NotFound,
    #[error("too many requests from this address; wait a moment")]
    TooFast,
    #[error("the server is busy; try again in a moment")]
    Busy,
    #[error("the server failed: {0}")]
    Failed(#[from] tokio::task::JoinError),
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match &self {
            Refusal::Call(_) => StatusCode::BAD_REQUEST,
            Refusal::Body(rejection) => rejection.status(),
            Refusal::UnknownHost(_) | Refusal::OtherSite | Refusal::NoSearching => StatusCode::FORBIDDEN,
            Refusal::NotFound => StatusCode::NOT_FOUND,
            Refusal::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Json(json!({ "error": self.to_string() }))).into_response()
    }
}
