//! Reading a text game by game.

use std::iter::{Fuse, Peekable};

use merels_rules::Rules;

use crate::{BadRecord, MOST_BYTES, Problem, Record, lexer::Lexer, replay};

/// Reads the games in `text`, holding one at a time. A bad game does not stop it, and a text with no game gives
/// one error.
///
/// `rules` are for games that leave theirs open. Without them such a game is taken for `twelve`, or for `nine` if
/// only that makes it legal.
pub fn read<I: Iterator<Item = char>>(text: I, rules: Option<Rules>) -> Reader<I> {
    let text = text.fuse().peekable();
    Reader { text, rules, lexer: Lexer::default(), line: String::new(), ended: false, found_any: false }
}

/// The games of a text: see [`read`].
pub struct Reader<I: Iterator<Item = char>> {
    text: Peekable<Fuse<I>>,
    rules: Option<Rules>,
    lexer: Lexer,
    line: String,
    ended: bool,
    found_any: bool,
}

impl<I: Iterator<Item = char>> Reader<I> {
    /// Fills `line`, up to just past the limit, and drops the marks that editors leave unseen.
    fn read_line(&mut self) {
        self.line.clear();
        while let Some(c) = self.text.next() {
            match c {
                '\n' | '\u{2028}' | '\u{2029}' => break,
                '\r' => {
                    self.text.next_if_eq(&'\n');
                    break;
                }
                '\0' => {
                    self.line.push(c);
                    break;
                }
                '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
                _ if self.line.len() > MOST_BYTES => {}
                _ => self.line.push(c),
            }
        }
    }

    fn advance(&mut self) {
        self.read_line();
        let binary = self.line.ends_with('\0');
        if binary {
            self.lexer.refuse_line(Problem::NotText);
        } else if self.line.len() > MOST_BYTES {
            self.lexer.refuse_line(Problem::TooLong);
        } else {
            self.lexer.read_line(&self.line);
        }
        self.ended = binary || self.text.peek().is_none();
        if self.ended {
            self.lexer.finish();
        }
    }
}

impl<I: Iterator<Item = char>> Iterator for Reader<I> {
    type Item = Result<Record, Box<BadRecord>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(tokens) = self.lexer.games.next_game() {
                self.found_any = true;
                return Some(replay::record(tokens, self.rules));
            }
            if self.ended {
                let nothing = BadRecord { line: 1, problem: Problem::NoGame, legal_part: None };
                return (!std::mem::replace(&mut self.found_any, true)).then(|| Err(Box::new(nothing)));
            }
            self.advance();
        }
    }
}
