//! The words and notation of a line, gathered so that it can be judged as a whole.

mod judge;

use std::ops::Range;

use merels_rules::Side;

use self::judge::Judge;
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
    /// Whether the last move number was a bare one, as in a table.
    in_table: bool,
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
        self.number_the_row(games);
        let number = line.line;
        Judge { pieces: &mut self.pieces, line, after_blank_line, games }.run();
        games.count_bytes(number, bytes);
        self.pieces.clear();
        self.brackets.clear();
        (self.has_words, self.plies, self.is_linked) = (false, 0, false);
    }

    /// Makes move numbers of the bare numbers that head the rows of a table.
    fn number_the_row(&mut self, games: &Splitter) {
        if !self.pieces.iter().any(|piece| piece.bare_number().is_some()) {
            self.in_table &= self.plies == 0;
            return;
        }
        let mut row: Vec<&mut Piece> = self.pieces.iter_mut().filter(|piece| piece.counts()).collect();
        // Where the points are numbers too, a table shows itself by a first row such as `1;10;22`.
        let is_numeric = row.iter().all(|piece| piece.bare_number().is_some());
        let opens_table = (3..=7).contains(&row.len())
            && row[0].bare_number() == Some(1)
            && row[1].opens_cell
            && !games.has_moves();
        let mut plies = None;
        for index in 0..row.len() {
            let heads_row = row[index].bare_number().filter(|_| {
                if is_numeric {
                    return index == 0 && (opens_table || self.in_table && games.has_moves());
                }
                let mut cells = row[index + 1..].iter().take(3);
                let move_follows = cells
                    .find(|next| !(next.is_word() && next.opens_cell))
                    .is_some_and(|next| next.is_point());
                move_follows && plies.is_none_or(|plies| self.in_table && plies >= 2)
            });
            if let Some(number) = heads_row {
                row[index].kind = Kind::Notation(Token::MoveNumber(number));
            }
            if row[index].move_number().is_some() {
                (self.in_table, plies) = (heads_row.is_some(), Some(0));
            } else if row[index].opens_move {
                self.in_table &= plies.is_some();
                plies = Some(plies.unwrap_or(0) + 1);
            }
        }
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
