//! The api as WebAssembly, in two sizes.
//!
//! The small core answers the calls of a first game on the page's own thread, and says where any other belongs.
//! The whole core, with the feature `whole`, runs in a Web Worker. A search is cancelled by ending its worker.

#[cfg(feature = "whole")]
mod whole;

#[cfg(not(feature = "whole"))]
mod small {
    use merels_api::{First, Lane, answer_first};
    use wasm_bindgen::prelude::{JsError, wasm_bindgen};

    /// The response to the request of this name, as JSON, or else its lane: `tap`, `search` or `tablebase`.
    #[wasm_bindgen]
    pub fn answer(name: &str, request: &str) -> Result<String, JsError> {
        Ok(match answer_first(name, request)? {
            First::Answer(response) => response,
            First::Later(Lane::Tap) => "tap".into(),
            First::Later(Lane::Search) => "search".into(),
            First::Later(Lane::Tablebase) => "tablebase".into(),
        })
    }
}
