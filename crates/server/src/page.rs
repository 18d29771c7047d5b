//! The page's files, embedded in the program.

use axum::{
    http::{Uri, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;

use crate::error::HttpError;

#[derive(Embed)]
#[folder = "$MERELS_PAGE"]
struct Site;

/// The page looks for this mark before it offers anything that needs a server.
const WITHOUT_SERVER: &str = r#"<meta name="merels-server" content="no""#;
const WITH_SERVER: &str = r#"<meta name="merels-server" content="yes""#;

/// Whether the page is the offline app, which searches in the browser.
pub fn has_its_own_engine() -> bool {
    Site::iter().any(|name| name.ends_with(".wasm"))
}

pub async fn file(uri: Uri) -> Result<Response, HttpError> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let file = Site::get(path).ok_or(HttpError::NotFound)?;
    // Names under `assets/` hold a hash of their content.
    let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CACHE_CONTROL, caching)];
    Ok(if path == "index.html" {
        (headers, String::from_utf8_lossy(&file.data).replace(WITHOUT_SERVER, WITH_SERVER)).into_response()
    } else {
        (headers, file.data).into_response()
    })
}
