//! Records of games, to and from a tree of moves.
//!
//! [`read`] takes PGN, Sanmill's files, clipboard text and positions, PlayOK's games, and games typed by hand.
//! A [`Record`] displays as PGN.
//!
//! ```
//! let record = merels_records::read("1. d6 d2 (1... f4!) 2. b4 {solid}".chars(), None).next().unwrap()?;
//! assert_eq!(record.game().moves().len(), 3);
//! assert!(record.to_string().ends_with("1. d6 d2 (1... f4!)\n2. b4 {solid} *\n"));
//! # Ok::<(), Box<merels_records::BadRecord>>(())
//! ```
//!
//! Text passes through five steps: `reader` cuts it into lines, `lexer` and `words` make tokens of them, `split`
//! groups those by game, `join` makes whole moves of them, and `replay` checks these against the rules.
#![forbid(unsafe_code)]

mod error;
mod header;
mod join;
mod lexer;
mod reader;
mod record;
mod replay;
mod sanmill;
mod split;
mod tree;
mod words;
mod write;

pub use error::{BadRecord, Problem};
pub use header::read_setup;
pub use reader::{Reader, read};
pub use record::{GameResult, Record};
pub use tree::{Mark, Node, NodeId, Notes, Tree};

/// The most text in one game, and in one line, in bytes. A file may hold any number of games.
pub const MOST_BYTES: usize = 4 << 20;

/// The most variations that may stand inside one another.
pub const MOST_NESTING: usize = 200;
