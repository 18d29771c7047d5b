//! The core that answers every call but those that need a tablebase.

use merels_api::{Context, Request};
use merels_engine::{DataFile, Knowledge};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The core as one worker holds it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Core {
    knowledge: Knowledge,
    learnt: Vec<String>,
}

#[wasm_bindgen]
impl Core {
    /// A core with none of the engine's data.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Core {
        Core::default()
    }

    /// Takes one of the engine's data files.
    pub fn learn(&mut self, name: String, bytes: &[u8]) -> Result<(), JsError> {
        self.knowledge.learn(bytes)?;
        self.learnt.push(name);
        Ok(())
    }

    /// Answers a request or, unless it is to `make_do`, gives the list of the data files that it needs first. All
    /// three are JSON.
    pub fn call(&self, request: &str, make_do: bool) -> Result<String, JsError> {
        let request = Request::from_json(request.as_bytes())?;
        let needed = request.searched_rules().map(|rules| Vec::from_iter(DataFile::serving(&rules)));
        let names = needed.into_iter().flatten().map(|file| file.name);
        let lacking: Vec<&str> =
            names.filter(|name| !self.learnt.iter().any(|known| known == name)).collect();
        if !lacking.is_empty() && !make_do {
            return Ok(serde_json::to_string(&lacking)?);
        }
        Ok(serde_json::to_string(&merels_api::call(&Context::new(&self.knowledge), request, &|| false)?)?)
    }
}
