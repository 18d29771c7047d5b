//! Where one game ends and the next begins.

use std::{collections::VecDeque, mem};

use crate::{MOST_BYTES, Problem, error::At, words::Token};

/// Tags that a game has only once, so that a second belongs to the next game.
const SINGLE_TAGS: [&str; 4] = ["Event", "FEN", "Rules", "Variant"];

/// Groups tokens by game.
#[derive(Default)]
pub struct Splitter {
    whole: VecDeque<Vec<At<Token>>>,
    game: Draft,
}

/// The game that is being read.
#[derive(Default)]
struct Draft {
    tokens: Vec<At<Token>>,
    bytes: usize,
    depth: usize,
    single_tags: [bool; SINGLE_TAGS.len()],
    has_tags: bool,
    has_moves: bool,
    has_fault: bool,
    /// The last move number of the main line.
    move_number: u32,
    /// Whether its result has been read.
    closed: bool,
}

impl Draft {
    fn is_game(&self) -> bool {
        self.has_tags || self.has_moves || self.has_fault
    }

    fn is_ended_by(&self, token: &Token) -> bool {
        match token {
            Token::Tag(tag) => {
                self.closed
                    || self.has_moves
                    || single_tag(&tag.0).is_some_and(|index| self.single_tags[index])
            }
            Token::MoveNumber(1) => self.closed || self.has_moves && self.depth == 0 && self.move_number > 1,
            Token::Point(_) | Token::Bad(_) => self.closed,
            _ => false,
        }
    }

    /// Notes what `token` says about the game, and tells whether it is worth keeping.
    fn note(&mut self, token: &Token) -> bool {
        let last = self.tokens.last().map(|last| &last.what);
        match token {
            Token::Comment(_) | Token::Prose(_) => {}
            _ if self.closed => return false,
            Token::Tag(tag) => {
                self.has_tags = true;
                single_tag(&tag.0).into_iter().for_each(|index| self.single_tags[index] = true);
            }
            Token::Point(_) => self.has_moves = true,
            Token::Number(_) => {
                self.has_moves |= self.has_tags && self.move_number > 0 || self.opens_in_numbers()
            }
            Token::MoveNumber(number) if self.depth == 0 => self.move_number = *number,
            Token::Open => self.depth += 1,
            Token::Close if self.depth > 0 => self.depth -= 1,
            Token::Close => return self.has_moves && !matches!(last, Some(Token::Number(_))),
            Token::End(_) if self.depth > 0 => return false,
            Token::End(_) => self.closed = self.is_game(),
            Token::Bad(_) => self.has_fault = true,
            _ => {}
        }
        true
    }

    /// Whether the last tokens are `1. 5`, so that another number makes a pair of moves rather than a date.
    fn opens_in_numbers(&self) -> bool {
        matches!(
            self.tokens[..],
            [.., At { what: Token::MoveNumber(1), .. }, At { what: Token::Number(1..=24), .. }]
        )
    }

    /// Takes the text on lines of its own at the end, which is the title of the next game.
    fn take_title(&mut self) -> Vec<At<Token>> {
        let is_text = |token: &At<Token>| matches!(token.what, Token::Prose(_) | Token::Comment(_));
        let last_line = self.tokens.iter().rfind(|token| !is_text(token)).map_or(0, |token| token.line);
        let in_title = |token: &&At<Token>| {
            token.line > last_line && (self.closed || matches!(token.what, Token::Prose(_)))
        };
        let length = self.tokens.iter().rev().take_while(in_title).count();
        self.tokens.split_off(self.tokens.len() - length)
    }
}

fn single_tag(name: &str) -> Option<usize> {
    SINGLE_TAGS.iter().position(|single| single.eq_ignore_ascii_case(name))
}

impl Splitter {
    pub fn push(&mut self, token: At<Token>) {
        if self.game.is_ended_by(&token.what) {
            let title = self.game.take_title();
            self.finish();
            self.game.tokens.extend(title);
        }
        if self.game.note(&token.what) && self.game.bytes <= MOST_BYTES {
            self.game.tokens.push(token);
        }
    }

    /// Counts text against the limit of one game. Past it, that game's tokens are dropped.
    pub fn count_bytes(&mut self, line: usize, bytes: usize) {
        if self.game.bytes <= MOST_BYTES {
            self.game.bytes += bytes;
            if self.game.bytes > MOST_BYTES {
                self.game.has_fault = true;
                self.game.tokens.push(At { line, what: Token::Bad(Box::new(Problem::TooLong)) });
            }
        }
    }

    /// Ends the game that is being read.
    pub fn finish(&mut self) {
        let game = mem::take(&mut self.game);
        if game.is_game() {
            self.whole.push_back(game.tokens);
        }
    }

    pub fn next_game(&mut self) -> Option<Vec<At<Token>>> {
        self.whole.pop_front()
    }

    /// Whether a game's moves have begun, and its result has yet to come.
    pub fn has_moves(&self) -> bool {
        self.game.has_moves && !self.game.closed
    }

    pub fn has_begun(&self) -> bool {
        self.game.is_game()
    }

    pub fn has_tags(&self) -> bool {
        self.game.has_tags
    }
}
