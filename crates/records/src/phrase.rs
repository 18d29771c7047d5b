//! The words and notation of a line, gathered so that it can be judged as a whole.

mod judge;
mod table;

use std::ops::Range;

use merels_rules::Side;

use self::{judge::Judge, table::Table};
use crate::{
    error::At,
    split::Splitter,
    token::Token,
    vocabulary::Term,
    words::{is_cell_border, is_like_a_move},
};

/// What a piece of a line is, taken alone.
pub enum Kind {
    Notation(Token),
    Term(Term),
    /// Round brackets with words in them.
    Bracketed,
    /// A time, a date or a score.
    Figure,
    /// Any other word.
    Word,
}

struct Piece {
    kind: Kind,
    /// The place in the line of the word that it is part of.
    span: Range<usize>,
    /// Whether it stands in brackets, or is one.
    is_aside: bool,
    /// Whether it is the first point of a move, outside brackets.
    opens_move: bool,
    opens_cell: bool,
}

impl Piece {
    fn token(&self) -> Option<&Token> {
        match &self.kind {
            Kind::Notation(token) | Kind::Term(Term(Some(token))) => Some(token),
            _ => None,
        }
    }

    fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    fn is_point(&self) -> bool {
        !self.is_aside && matches!(self.kind, Kind::Notation(Token::Point(_)))
    }

    fn move_number(&self) -> Option<u32> {
        match self.kind {
            Kind::Notation(Token::MoveNumber(number)) if !self.is_aside => Some(number),
            _ => None,
        }
    }

    fn bare_number(&self) -> Option<u32> {
        match self.kind {
            Kind::Notation(Token::Number(number)) if !self.is_aside => Some(number),
            _ => None,
        }
    }

    /// Whether it is a number, a point or an ordinary word, outside brackets. The rest say nothing of what a line is.
    fn counts(&self) -> bool {
        self.is_word() || self.is_point() || self.move_number().or(self.bare_number()).is_some()
    }
}

/// A line, or as much of it as lies between tags and results.
#[derive(Default)]
pub struct Phrase {
    pieces: Vec<Piece>,
    /// The place of each open bracket, and whether an ordinary word stands in it.
    brackets: Vec<(usize, bool)>,
    has_words: bool,
    plies: usize,
    /// Whether the next point belongs to the move before it.
    is_linked: bool,
    table: Table,
}

impl Phrase {
    /// Adds the tokens of one word.
    pub fn add_notation(&mut self, tokens: &mut Vec<Token>, line: &str, span: Range<usize>) {
        let last = self.pieces.last().and_then(Piece::token);
        match (&tokens[..], last) {
            ([], Some(Token::MoveNumber(_))) if line[span.clone()].starts_with(['.', '…']) => {
                self.add(Kind::Notation(Token::Turn(Side::Black)), line, span);
            }
            // PlayOK's `1.5` is a move, but after a point it is a time or a score.
            ([.., Token::MoveNumber(_), Token::Number(_)], _) if self.plies > 0 => {
                self.add(Kind::Figure, line, span)
            }
            _ => tokens.drain(..).for_each(|token| self.add(Kind::Notation(token), line, span.clone())),
        }
    }

    pub fn add(&mut self, kind: Kind, line: &str, span: Range<usize>) {
        let gap = self.pieces.last().map(|last| line.get(last.span.end..span.start).unwrap_or_default());
        let opens_cell = gap.is_none_or(|gap| gap.contains(is_cell_border));
        let mut piece = Piece { kind, span, is_aside: self.is_in_brackets(), opens_move: false, opens_cell };
        match piece.token() {
            Some(Token::Open) => {
                self.brackets.push((self.pieces.len(), false));
                piece.is_aside = true;
            }
            Some(Token::Close) => return self.close(piece),
            Some(Token::Point(_)) if !piece.is_aside => {
                piece.opens_move = !std::mem::take(&mut self.is_linked);
                self.plies += usize::from(piece.opens_move);
            }
            Some(Token::Link(_)) if !piece.is_aside => {
                self.is_linked |=
                    self.pieces.iter().rev().take(4).find(|last| last.counts()).is_some_and(Piece::is_point);
            }
            Some(Token::MoveNumber(_) | Token::Turn(_)) => self.is_linked = false,
            None if piece.is_word() => {
                self.is_linked = false;
                match self.brackets.last_mut() {
                    Some((_, has_words)) => *has_words |= !is_like_a_move(&line[piece.span.clone()]),
                    None => self.has_words = true,
                }
            }
            _ => {}
        }
        self.pieces.push(piece);
    }

    /// Takes a closing bracket. Brackets with words in them hold a comment, and `1)` is a move number.
    fn close(&mut self, bracket: Piece) {
        match (self.brackets.pop(), self.pieces.last_mut()) {
            (Some((start, true)), _) => {
                let span = self.pieces[start].span.start..bracket.span.end;
                self.pieces.truncate(start);
                self.pieces.push(Piece { kind: Kind::Bracketed, span, ..bracket });
            }
            (None, Some(last)) if let Some(number) = last.bare_number() => {
                last.kind = Kind::Notation(Token::MoveNumber(number));
            }
            _ => self.pieces.push(bracket),
        }
    }

    /// Hands the phrase's tokens to `games`, and begins another.
    pub fn end(&mut self, line: At<&str>, after_blank_line: bool, games: &mut Splitter) {
        let (Some(first), Some(last)) = (self.pieces.first(), self.pieces.last()) else { return };
        let bytes = last.span.end - first.span.start + 1;
        self.table.number_row(&mut self.pieces, games.has_moves());
        let number = line.line;
        Judge { pieces: &mut self.pieces, line, after_blank_line, games }.run();
        games.count_bytes(number, bytes);
        self.pieces.clear();
        self.brackets.clear();
        (self.has_words, self.plies, self.is_linked) = (false, 0, false);
    }

    pub fn is_in_brackets(&self) -> bool {
        !self.brackets.is_empty()
    }

    /// Whether an ordinary word stands outside brackets.
    pub fn has_words(&self) -> bool {
        self.has_words
    }

    /// The moves outside brackets.
    pub fn plies(&self) -> usize {
        self.plies
    }

    pub fn move_number(&self) -> Option<u32> {
        self.pieces.iter().rev().find_map(Piece::move_number)
    }

    pub fn last_word<'a>(&self, line: &'a str) -> &'a str {
        self.pieces.last().map_or("", |last| &line[last.span.clone()])
    }
}
