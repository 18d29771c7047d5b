//! What the steps of reading pass to one another.

use merels_rules::{Point, Side};

use crate::{GameResult, Mark, Problem};

/// The smallest part of a record that means something.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Tag(Box<(String, String)>),
    /// Text in braces or brackets, or after a semicolon.
    Comment(String),
    /// A line of text, such as a title.
    Prose(String),
    /// A title such as `Game 2`, which begins a game.
    Heading(String),
    /// Words among the moves of a line.
    Remark(Box<Remark>),
    /// A line of words and moves with no move number, which only the rest of its game can settle.
    Mixed(Box<Mixed>),
    Mark(Mark),
    Open,
    Close,
    /// A result, or `*`.
    End(Option<GameResult>),
    /// `12.`
    MoveNumber(u32),
    /// The side that makes the next move: `White:`, or the dots of `12...`.
    Turn(Side),
    /// A bare number: a point in PlayOK's games, and nothing elsewhere.
    Number(u32),
    Point(Point),
    Link(Link),
    Bad(Box<Problem>),
}

/// What joins a point to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// `d6-d7`, an arrow, or `to`.
    Slide,
    /// `d6 - d7`: a slide, or two placements.
    Dash,
    /// `d6xd7`, or `takes`.
    Capture,
    /// `d6:d7` and its like: a capture where one is due, and otherwise a gap.
    Sign,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: String,
    /// Its first word, if it holds something that may have been meant as a move.
    pub suspect: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mixed {
    pub text: String,
    /// The moves that it ends with.
    pub moves: Vec<Token>,
    /// How many plies those are.
    pub plies: usize,
    /// The letters before the colon that stands before them, as in a chat.
    pub speaker: Option<String>,
    /// How many of its first words are moves, or look like them.
    pub opening_moves: usize,
}

impl Mixed {
    /// Whether it gives moves in a game that has no plainer lines.
    pub fn can_be_moves(&self) -> bool {
        self.speaker.is_some() || self.plies >= 3
    }
}

impl Token {
    /// Whether it is text on a line of its own, which may be the title of a game that follows.
    pub fn is_title(&self) -> bool {
        matches!(self, Token::Prose(_) | Token::Heading(_) | Token::Mixed(_))
    }

    /// The text that it keeps as it was written.
    pub fn text(&self) -> Option<&str> {
        match self {
            Token::Tag(tag) => Some(&tag.1),
            Token::Comment(text) | Token::Prose(text) | Token::Heading(text) => Some(text),
            Token::Remark(remark) => Some(&remark.text),
            Token::Mixed(line) => Some(&line.text),
            _ => None,
        }
    }
}
