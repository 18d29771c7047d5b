//! Reading a text game by game.

use std::iter::{Fuse, Peekable};

use merels_rules::Rules;

use crate::{BadRecord, MOST_BYTES, Problem, Record, assemble, lexer::Lexer};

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
        number: 1,
        ended: false,
        found_any: false,
    }
}

/// The games of a text: see [`read`].
pub struct Reader<I: Iterator<Item = char>> {
    text: Peekable<Fuse<I>>,
    rules: Option<Rules>,
    lexer: Lexer,
    /// The part of a line that has yet to go to the lexer.
    line: String,
    /// The number of `line`.
    number: usize,
    ended: bool,
    found_any: bool,
}

impl<I: Iterator<Item = char>> Reader<I> {
    /// Fills `line`, up to just past the limit, and drops the marks that editors and terminals leave unseen.
    fn read_line(&mut self) -> Filled {
        let mut controls = false;
        for _ in 0..=MOST_BYTES {
            if self.line.len() > MOST_BYTES {
                break;
            }
            match self.text.next() {
                None | Some('\n' | '\u{2028}' | '\u{2029}') => return Filled { whole: true, controls },
                Some('\r') => {
                    self.text.next_if_eq(&'\n');
                    return Filled { whole: true, controls };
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
        Filled { whole: false, controls: controls || self.line.is_empty() }
    }

    /// Reads a line, or a part of a very long one, which may hold any number of games.
    fn advance(&mut self) {
        let Filled { whole, controls } = self.read_line();
        let binary = controls && !self.found_any && !self.lexer.games.has_begun();
        let last = binary || self.text.peek().is_none();
        let length = if whole || last { self.line.len() } else { place_to_cut(&self.line) };
        if binary {
            self.lexer.refuse_line(self.number, Problem::NotText);
        } else {
            self.lexer.read_line(self.number, &self.line[..length]);
        }
        self.line.drain(..length);
        self.number += usize::from(whole);
        self.ended = last;
        if last {
            self.lexer.finish();
        }
    }
}

/// What [`Reader::read_line`] found.
struct Filled {
    /// Whether it came to the end of the line.
    whole: bool,
    /// Whether it met a control character that text does not have.
    controls: bool,
}

/// A place in the second half of a long line that is inside no tag or word, if there is one.
fn place_to_cut(line: &str) -> usize {
    let late = |place: Option<usize>| place.filter(|&place| place > line.len() / 2);
    late(line.rfind('[')).or(late(line.rfind(char::is_whitespace))).unwrap_or(line.len())
}

impl<I: Iterator<Item = char>> Iterator for Reader<I> {
    type Item = Result<Record, Box<BadRecord>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(tokens) = self.lexer.games.next_game() {
                self.found_any = true;
                return Some(assemble::record(tokens, self.rules));
            }
            if self.ended {
                let nothing = BadRecord { line: 1, problem: Problem::NoGame, legal_part: None };
                return (!std::mem::replace(&mut self.found_any, true)).then(|| Err(Box::new(nothing)));
            }
            self.advance();
        }
    }
}
