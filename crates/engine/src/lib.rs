//! The computer player of Merels.
//!
//! It has no clock, threads, I/O or chance of its own: the same game, seed and node limit give the same
//! answer on every platform. [`Engine`] answers one request at a time; [`Search`] and [`TranspositionTable`] are for
//! callers that keep a table between moves or share it between threads.
//!
//! ```
//! use merels_engine::{Engine, Knowledge, Level};
//! use merels_rules::{Game, Rules};
//!
//! let engine = Engine::new(Knowledge::embedded());
//! let mut game = Game::new(Rules::default());
//! let reply = engine.choose(&game, Level::STRONGEST, 7).unwrap();
//! game.play(reply).unwrap();
//! assert_eq!(engine.analyse(&game, 10_000, 3).lines.len(), 3);
//! ```
#![forbid(unsafe_code)]

mod coverage;
mod data_files;
mod endings;
mod engine;
mod evaluation;
mod evaluator;
mod hand_crafted;
mod knowledge;
mod level;
pub mod nnue;
mod openings;
mod opponent;
mod score;
mod search;
mod subsets;
mod transposition;

pub use data_files::DataFile;
pub use endings::{EndingValue, Endings};
pub use engine::Engine;
pub use evaluation::{Chances, MoverEvaluation, Outcome};
pub use knowledge::{Contents, Knowledge, KnowledgeError};
pub use level::{Level, LevelError};
pub use openings::Openings;
pub use opponent::{Opponent, OpponentError};
pub use score::{Score, WIN_LINE};
pub use search::{Analysis, Limits, PrincipalVariation, Search};
pub use transposition::TranspositionTable;
