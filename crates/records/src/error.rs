//! What can be wrong with a record.

use merels_rules::{Illegal, Move, SetupError, Side};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use crate::{MOST_BYTES, MOST_NESTING, Record};

/// A game that could not be read whole.
#[derive(Clone, Debug, Error)]
#[error("line {line}: {problem}")]
pub struct BadRecord {
    /// The line of its first fault, counted from 1 at the start of the text.
    pub line: usize,
    /// That fault.
    pub problem: Problem,
    /// All of the game that is legal, if its rules and start are known.
    pub legal_part: Option<Record>,
}

/// A fault in a record.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "problem", rename_all = "kebab-case")]
#[ts(rename = "RecordProblem")]
#[allow(missing_docs)]
pub enum Problem {
    #[error("no game was found")]
    NoGame,
    #[error("this is not text in UTF-8; save the record as plain UTF-8 text")]
    NotText,
    #[error("a game may take up to {} MiB of text, and this one takes more", MOST_BYTES >> 20)]
    TooLong,
    #[error("variations may stand up to {MOST_NESTING} deep inside one another, and these go deeper")]
    TooDeep,
    #[error("{text:?} is not a move on this board, like d6, d6-d7 or d6-d7xa1 (notes go in {{braces}})")]
    NotAMove { text: String },
    #[error("{side}'s move {number}, {played}, is illegal: {illegal}")]
    Illegal { number: u32, side: Side, played: Move, illegal: Illegal },
    #[error(
        "{played} is marked {text:?}, but it is {side}'s move {number}, so a move is missing or extra before it"
    )]
    Misnumbered { text: String, number: u32, side: Side, played: Move },
    #[error("{text:?} may be moves or a remark; number the moves, or put the remark in {{braces}}")]
    MovesOrRemark { text: String },
    #[error(
        "{text:?} may begin another game or be a remark; number the moves, or put the remark in {{braces}}"
    )]
    TitleOrRemark { text: String },
    #[error("{text:?} is not a tag like [Event \"Club night\"]")]
    Tag { text: String },
    #[error("a comment opens with {{ and is never closed")]
    OpenComment,
    #[error("a variation opens with ( and is never closed")]
    OpenVariation,
    #[error("a ) closes no variation")]
    StrayBracket,
    #[error("the variant {text:?} is played by other rules than any here")]
    Variant { text: String },
    #[error("the rules {text:?} cannot be read: {detail}")]
    Rules { text: String, detail: String },
    #[error("the position {text:?} cannot be read: {detail}")]
    Position { text: String, detail: String },
    #[error("the position is impossible: {impossible}")]
    Impossible { impossible: SetupError },
    #[error(
        "the position was saved between a mill and its capture, and does not say which move closed the mill"
    )]
    CaptureOwed,
}

impl Problem {
    /// The fault of a word that stands where a move should.
    pub(crate) fn not_a_move(word: &str) -> Problem {
        match word.contains(char::REPLACEMENT_CHARACTER) {
            true => Problem::NotText,
            false => Problem::NotAMove { text: excerpt(word) },
        }
    }
}

/// A value and the line that it stands on.
#[derive(Clone, Debug)]
pub(crate) struct At<T> {
    pub line: usize,
    pub what: T,
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(80).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
