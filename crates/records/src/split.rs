//! Where one game ends and the next begins.

use std::{collections::VecDeque, mem};

use crate::{MOST_BYTES, Problem, error::At, layout::MOST_TITLE_POINTS, token::Token};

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
    /// The plies in lines that may be moves unless plainer ones come, as a chat's may.
    mixed_plies: usize,
    has_fault: bool,
    /// The last move number of the main line.
    move_number: Option<u32>,
    /// The points of the main line.
    points: usize,
    /// The line of its last token.
    line: usize,
    /// Whether its result has been read.
    closed: bool,
}

impl Draft {
    fn is_game(&self) -> bool {
        self.has_tags || self.has_moves || self.mixed_plies > 1 || self.has_fault
    }

    fn is_ended_by(&self, token: &At<Token>) -> bool {
        let has_moves = self.has_moves || self.mixed_plies > 1;
        match &token.what {
            Token::Tag(tag) => {
                self.closed
                    || self.has_moves
                    || self.bytes > MOST_BYTES && token.line > self.line + 1
                    || single_tag(&tag.0).is_some_and(|index| self.single_tags[index])
            }
            Token::MoveNumber(1) => self.closed || self.depth == 0 && self.is_past_its_first_move(),
            Token::Heading(_) => self.closed || has_moves && self.depth == 0 && self.move_number.is_none(),
            Token::Point(_) | Token::Bad(_) => self.closed,
            Token::Mixed(line) => self.closed && !self.has_moves && line.can_be_moves(),
            _ => false,
        }
    }

    /// Whether a `1.` can no longer be this game's. Under tags, one side may begin with several moves in a row.
    fn is_past_its_first_move(&self) -> bool {
        match self.move_number {
            Some(0) => false,
            None => !self.has_tags && (self.points > MOST_TITLE_POINTS || self.bytes > MOST_BYTES),
            Some(1) => !self.has_tags && self.points > 1,
            Some(_) => self.has_moves,
        }
    }

    /// Notes what `token` says about the game, and tells whether it is worth keeping.
    fn note(&mut self, token: &Token) -> bool {
        match token {
            Token::Mixed(line) => {
                self.mixed_plies += if line.can_be_moves() { line.plies } else { line.opening_moves }
            }
            Token::Comment(_) | Token::Prose(_) | Token::Heading(_) | Token::Remark(_) => {}
            _ if self.closed => return false,
            Token::Tag(tag) => {
                self.has_tags = true;
                single_tag(&tag.0).into_iter().for_each(|index| self.single_tags[index] = true);
            }
            Token::Point(_) => {
                self.has_moves = true;
                self.points += usize::from(self.depth == 0);
            }
            Token::Number(_) => {
                self.has_moves |= self.has_tags && self.move_number.is_some() || self.opens_in_numbers()
            }
            Token::MoveNumber(number) if self.depth == 0 => self.move_number = Some(*number),
            Token::Open => self.depth += 1,
            Token::Close if self.depth > 0 => self.depth -= 1,
            Token::Close => return self.has_moves,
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
        if !self.has_moves && self.mixed_plies > 1 {
            return Vec::new();
        }
        let is_text = |token: &At<Token>| token.what.is_title() || matches!(token.what, Token::Comment(_));
        let last_line = self.tokens.iter().rfind(|token| !is_text(token)).map_or(0, |token| token.line);
        let in_title = |token: &&At<Token>| token.line > last_line && (self.closed || token.what.is_title());
        let length = self.tokens.iter().rev().take_while(in_title).count();
        self.tokens.split_off(self.tokens.len() - length)
    }
}

fn single_tag(name: &str) -> Option<usize> {
    SINGLE_TAGS.iter().position(|single| single.eq_ignore_ascii_case(name))
}

impl Splitter {
    pub fn push(&mut self, token: At<Token>) {
        if self.game.is_ended_by(&token) {
            let title = self.game.take_title();
            self.finish();
            self.game.tokens.extend(title);
        }
        self.game.line = token.line;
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
        if game.is_game() || game.tokens.iter().any(|token| matches!(token.what, Token::Mixed(_))) {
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

    /// The last move number of the game's main line, even after its result.
    pub fn move_number(&self) -> Option<u32> {
        self.game.move_number
    }

    /// Whether a bracket is open.
    pub fn is_in_variation(&self) -> bool {
        self.game.depth > 0
    }

    pub fn has_begun(&self) -> bool {
        self.game.is_game()
    }

    pub fn has_tags(&self) -> bool {
        self.game.has_tags
    }
}
