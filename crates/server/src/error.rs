//! Every way in which a request is turned down, and its status code.

use axum::{
    Json,
    extract::rejection::{BytesRejection, QueryRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use merels_online::Refused;
use serde_json::json;
use thiserror::Error;

use crate::limits;

/// A refusal, sent as `{"error": "..."}`. One that the protocol has a code for also has that, and its fields.
#[derive(Debug, Error)]
pub enum HttpError {
    #[error(transparent)]
    Call(#[from] merels_api::Error),
    #[error(transparent)]
    Game(#[from] Refused),
    #[error(transparent)]
    Body(#[from] BytesRejection),
    #[error("the request's body cannot be read: {0}")]
    Upload(#[from] axum::Error),
    #[error("a request may have at most {} MiB", limits::BODY_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Query(#[from] QueryRejection),
    #[error(transparent)]
    Tables(#[from] merels_tables::Error),
    #[error("this server does not go by the name {0:?}; start it with --domain to allow that")]
    UnknownHost(String),
    #[error(
        "this server runs with --behind-proxy, so the proxy must put the client's IP address last in X-Forwarded-For"
    )]
    NotForwarded,
    #[error("requests from other sites' pages are refused")]
    OtherSite,

    #[error("the request cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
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

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let status = match &self {
            HttpError::Body(rejection) => rejection.status(),
            HttpError::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            HttpError::UnknownHost(_)
            | HttpError::OtherSite
            | HttpError::NoSearching
            | HttpError::Game(
                Refused::NotHost
                | Refused::NotOrganiser
                | Refused::Barred
                | Refused::Removed
                | Refused::Watching,
            ) => StatusCode::FORBIDDEN,
            HttpError::NotFound
            | HttpError::Game(Refused::NoGame | Refused::NoPlayer | Refused::NoTournament)
            | HttpError::Call(merels_api::Error::Unsolved(_))
            | HttpError::Tables(merels_tables::Error::OutOfScope(_)) => StatusCode::NOT_FOUND,
            HttpError::TooFast | HttpError::Game(Refused::TooFast | Refused::Crowded) => {
                StatusCode::TOO_MANY_REQUESTS
            }
            HttpError::Game(Refused::NotSaved) => StatusCode::INSUFFICIENT_STORAGE,
            HttpError::Busy | HttpError::Game(Refused::NotRead) => StatusCode::SERVICE_UNAVAILABLE,
            HttpError::Failed(_) | HttpError::Tables(_) => StatusCode::INTERNAL_SERVER_ERROR,
            HttpError::Call(_)
            | HttpError::Game(_)
            | HttpError::Query(_)
            | HttpError::Upload(_)
            | HttpError::Unreadable(_)
            | HttpError::NotForwarded => StatusCode::BAD_REQUEST,
        };
        let mut body = if let HttpError::Game(refused) = &self { json!(refused) } else { json!({}) };
        body["error"] = self.to_string().into();
        (status, Json(body)).into_response()
    }
}
