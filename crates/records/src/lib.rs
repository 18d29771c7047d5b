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
//! Text passes through these steps:
//!
//! | Module | Does |
//! | --- | --- |
//! | `reader` | Cuts it into lines |
//! | `lexer` | Cuts a line into tags, comments and words, with `tags`, `words` and `vocabulary` |
//! | `phrase` | Tells the moves of a line from its prose |
//! | `split` | Groups tokens by game |
//! | `layout` | Settles the lines that only the whole game can, and puts columns in order |
//! | `header` | Takes the tags and titles, with `names` and `sanmill` |
//! | `join` | Makes whole moves |
//! | `replay` | Checks them against the rules, with `implied`, and against their numbers, with `numbering` |
//! | `assemble` | Runs the last four for one game, under the rules that fit it |
#![forbid(unsafe_code)]

mod assemble;
mod error;
mod header;
mod implied;
mod join;
mod layout;
mod lexer;
mod names;
mod numbering;
mod phrase;
mod reader;
mod record;
mod replay;
mod sanmill;
mod split;
mod tags;
mod token;
mod tree;
mod vocabulary;
mod words;
mod write;

pub use error::{BadRecord, Problem};
pub use reader::{Reader, read};
pub use record::{GameResult, Record};
pub use tree::{Mark, Node, NodeId, Notes, Tree};

/// The most text in one game, in bytes. A file may hold any number of games.
pub const MOST_BYTES: usize = 4 << 20;

/// The most variations that may stand inside one another.
pub const MOST_NESTING: usize = 200;
