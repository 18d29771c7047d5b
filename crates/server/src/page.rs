//! The page's files, embedded in the program.

use axum::{
    Extension,
    http::{Uri, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;

use crate::{error::HttpError, guard::Visitor};

#[derive(Embed)]
#[folder = "$MERELS_PAGE"]
struct Site;

/// The page looks for this mark before it offers anything that needs a server.
const WITHOUT_SERVER: &str = r#"<meta name="merels-server" content="no""#;
const WITH_SERVER: &str = r#"<meta name="merels-server" content="yes""#;
/// Chat apps need the whole address of a link's picture, which only the request tells.
const PICTURE: &str = r#"<meta property="og:image" content="#;

/// Whether the page is the offline app, which searches in the browser.
pub fn has_its_own_engine() -> bool {
    Site::iter().any(|name| name.ends_with(".wasm"))
}

pub async fn file(uri: Uri, Extension(visitor): Extension<Visitor>) -> Result<Response, HttpError> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html".to_owned(),
        path if path.contains('.') => path.to_owned(),
        page => format!("{page}.html"),
    };
    let file = Site::get(&path).ok_or(HttpError::NotFound)?;
    // Names under `assets/` hold a hash of their content.
    let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CACHE_CONTROL, caching)];
    if !path.ends_with(".html") {
        return Ok((headers, file.data).into_response());
    }
    // The guard has read the origin as an authority, which can hold no quotation mark or angle bracket.
    let page = String::from_utf8_lossy(&file.data)
        .replace(WITHOUT_SERVER, WITH_SERVER)
        .replace(&format!("{PICTURE}\"./"), &format!("{PICTURE}\"{}/", visitor.origin));
    Ok((headers, page).into_response())
}
