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
    Reader {
        text,
        rules,
        lexer: Lexer::default(),
        line: String::new(),
        in_long_line: false,
        ended: false,
        found_any: false,
    }
}

/// The games of a text: see [`read`].
pub struct Reader<I: Iterator<Item = char>> {
    text: Peekable<Fuse<I>>,
    rules: Option<Rules>,
    lexer: Lexer,
    line: String,
    /// Whether the rest of a line that was too long has yet to be passed over.
    in_long_line: bool,
    ended: bool,
    found_any: bool,
}

impl<I: Iterator<Item = char>> Reader<I> {
    /// Fills `line`, up to just past the limit, and drops the marks that editors and terminals leave unseen.
    /// Tells whether it held any control character that text does not have.
    fn read_line(&mut self) -> bool {
        self.line.clear();
        let mut controls = false;
        for _ in 0..=MOST_BYTES {
            if self.line.len() > MOST_BYTES {
                break;
            }
            match self.text.next() {
                None | Some('\n' | '\u{2028}' | '\u{2029}') => return controls,
                Some('\r') => {
                    self.text.next_if_eq(&'\n');
                    return controls;
                }
                Some('\u{1b}') if self.text.next_if_eq(&'[').is_some() => {
                    while self.text.next_if(|&c| c.is_ascii_digit() || c == ';').is_some() {}
                    self.text.next_if(char::is_ascii_alphabetic);
                }
                Some('\u{1}'..='\u{8}') => controls = true,
                Some(
                    '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'
                    | '\u{feff}',
                ) => {}
                Some(c) => self.line.push(c),
            }
        }
        controls || self.line.is_empty()
    }

    fn advance(&mut self) {
        if std::mem::take(&mut self.in_long_line) {
            self.text.find(|c| matches!(c, '\n' | '\r'));
            self.text.next_if_eq(&'\n');
        }
        let binary = self.read_line() && !self.found_any && !self.lexer.games.has_begun();
        if binary {
            self.lexer.refuse_line(Problem::NotText);
        } else if self.line.len() > MOST_BYTES {
            self.in_long_line = true;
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
