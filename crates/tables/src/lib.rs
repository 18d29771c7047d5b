//! Solves Twelve Men's Morris and its house rules, and reads the solved tables.
//!
//! ```
//! use merels_rules::{Game, Rules};
//! use merels_tables::{Options, Solver, Tablebase};
//!
//! let (dir, rules): (_, Rules) = (tempfile::tempdir()?, "twelve,pieces=3".parse()?);
//! Solver::new(dir.path(), &rules, Options { plies: true, every_ply: false })?.run(|_progress| {})?;
//!
//! let (tables, game) = (Tablebase::open(dir.path(), &rules)?, Game::new(rules));
//! let best = tables.moves(game.position())?[0];
//! assert_eq!(tables.value(game.position())?.outcome(), best.value.outcome());
//! assert!(tables.perfect_move(&game, 7)?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/solver.md` describes the method and the files.

mod bans;
mod cube;
mod error;
mod finish;
mod keys;
mod layer;
mod library;
mod perfect;
mod probe;
mod scope;
mod slots;
mod solve;
mod store;
mod tablebase;
mod turns;
mod value;
mod verify;

pub use error::{Damage, Error};
pub use library::Library;
pub use merels_rules::Outcome;
pub use probe::Prober;
pub use solve::{Needs, Options, Progress, Shortage, Solver, Stage, first_moves_winning_within, free_memory};
pub use tablebase::Tablebase;
pub use value::{MoveValue, Value};
pub use verify::Mismatch;
