//! The api for a Web Worker. A search is cancelled by ending its worker.

use merels_api::{Context, Request};
use merels_engine::Knowledge;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The core as one worker holds it.
#[wasm_bindgen]
pub struct Core(Context);

#[wasm_bindgen]
impl Core {
    /// Takes the engine's data, which a worker that only answers taps does without.
    #[wasm_bindgen(constructor)]
    pub fn new(data: Option<Vec<u8>>) -> Result<Core, JsError> {
        let knowledge = data.map(|bytes| Knowledge::parse(&bytes)).transpose()?.unwrap_or_default();
        Ok(Core(Context::new(Box::leak(Box::new(knowledge)))))
    }

    /// Answers a request. Both are JSON.
    pub fn call(&self, request: &str) -> Result<String, JsError> {
        let response = merels_api::call(&self.0, Request::from_json(request.as_bytes())?, &|| false)?;
        Ok(serde_json::to_string(&response)?)
    }
}
