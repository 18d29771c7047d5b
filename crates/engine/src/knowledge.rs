//! What the engine knows before it searches: the contents of `data/engine.bin`.

use merels_rules::{Position, Rules};
use thiserror::Error;

use crate::Outcome;

const MAGIC: &[u8] = b"MRLK";
const VERSION: u8 = 1;

/// The engine's networks and opening tables. With none, it evaluates by rules of thumb.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Knowledge {}

/// Why bytes are not the engine's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum KnowledgeError {
    /// They are some other file.
    #[error("this is not a data file of the Merels engine")]
    Foreign,
    /// They are from another release.
    #[error("the engine's data file has version {0}, but this program reads version {VERSION}")]
    Version(u8),
    /// They are cut short or changed.
    #[error("the engine's data file is damaged")]
    Damaged,
}

impl Knowledge {
    /// Reads the bytes of `data/engine.bin`.
    pub fn parse(bytes: &[u8]) -> Result<Knowledge, KnowledgeError> {
        match *bytes.strip_prefix(MAGIC).ok_or(KnowledgeError::Foreign)? {
            [VERSION] => Ok(Knowledge {}),
            [] | [VERSION, ..] => Err(KnowledgeError::Damaged),
            [version, ..] => Err(KnowledgeError::Version(version)),
        }
    }

    /// The data that was built into the program.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded() -> &'static Knowledge {
        static EMBEDDED: std::sync::LazyLock<Knowledge> = std::sync::LazyLock::new(|| {
            Knowledge::parse(include_bytes!("../../../data/engine.bin")).expect("the built-in data is valid")
        });
        &EMBEDDED
    }

    /// The result for the side to move with perfect play, if an opening table holds the position.
    pub fn solved(&self, _rules: &Rules, _position: &Position) -> Option<Outcome> {
        None
    }
}
