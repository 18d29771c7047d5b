//! A line is moves or prose.
//!
//! It is moves if it has no ordinary word, or if it opens as a row does: with a move number, or with more moves
//! than a remark would name. Words among those moves are a remark. Any other line is prose, and if it names a move
//! it is left for [`layout`](crate::layout) to settle.

use std::{mem, ops::Range};

use super::{Kind, Piece};
use crate::{
    Problem,
    error::{At, excerpt},
    split::Splitter,
    token::{Mixed, Remark, Token},
    vocabulary::{self, Term},
    words::is_like_a_move,
};

/// A remark opens with no more moves than this: the points of a mill.
const MOST_NAMED: usize = 3;

pub struct Judge<'a> {
    pub pieces: &'a mut [Piece],
    pub line: At<&'a str>,
    pub after_blank_line: bool,
    pub games: &'a mut Splitter,
}

impl<'a> Judge<'a> {
    pub fn run(mut self) {
        let end = self.pieces.len();
        let is_term = |piece: &Piece| matches!(piece.kind, Kind::Term(_) | Kind::Figure);
        if self.pieces.iter().all(|piece| matches!(piece.kind, Kind::Notation(_))) {
            return (0..end).for_each(|index| self.push_piece(index));
        }
        let is_only_terms = self.pieces.iter().any(is_term) && !self.pieces.iter().any(Piece::counts);
        if !self.pieces.iter().any(Piece::is_word) && !is_only_terms {
            return self.row(0);
        }
        let start = self.heading().unwrap_or(0);
        match (start..end).find(|&index| self.pieces[index].counts()) {
            Some(first) if self.opens_row(first) => self.row(start),
            _ if let Some(row) = self.row_after_label(start) => {
                self.push_prose(start..row, Token::Prose);
                self.row(row);
            }
            _ => self.prose(start),
        }
    }

    /// Takes a heading, as in `Game 2: a1 a4`, and gives the place after it.
    fn heading(&mut self) -> Option<usize> {
        let end = self.pieces.len();
        if end < 2 || !vocabulary::is_heading(self.text(0..1), self.text(1..2)) {
            return None;
        }
        let moves = self.last_run(2);
        let row = self.row_after_label(2).unwrap_or(if self.plies(moves..end) >= 2 { moves } else { end });
        self.push_prose(0..row, Token::Heading);
        Some(row)
    }

    /// Whether a row of moves opens with the piece at `first`.
    fn opens_row(&self, first: usize) -> bool {
        let end = self.pieces.len();
        let run = first..self.next_word(first);
        let names_a_move = || (run.end..end).find(|&index| self.is_move_like(index));
        let plies = self.plies(run.clone());
        if let Some(number) = self.pieces[run.clone()].iter().find_map(Piece::move_number) {
            // A note on an earlier move, as in `4... a1 was better`.
            if (2..self.next_number() - 1).contains(&number) && plies < 2 && run.end < end {
                return false;
            }
            let has_numbered_points =
                self.pieces[run.clone()].iter().any(|piece| piece.bare_number().is_some());
            let is_in_place = |index| self.games.has_moves() || index == run.end || self.opens_part(index);
            return plies > 0 || has_numbered_points || names_a_move().is_some_and(is_in_place);
        }
        if self.games.has_moves() && !(first..end).any(|index| self.is_ordinary(index)) {
            return true;
        }
        let is_apart = self.games.move_number().is_some() || self.after_blank_line && self.games.has_moves();
        plies > MOST_NAMED || plies >= 2 && (run.end == end || !is_apart && names_a_move().is_none())
    }

    /// Where a numbered row begins after a title or a label, as in `Friday: 1. d6 d2` and `Zug 2: b4 b6`.
    fn row_after_label(&self, start: usize) -> Option<usize> {
        let (end, last_run, next) = (self.pieces.len(), self.last_run(start), self.next_number());
        (start..end).find(|&index| {
            let Some(number) = self.numbers_a_move(index) else { return false };
            let is_labelled = index > 0 && self.ends_label(index - 1);
            number == 1 && (is_labelled || index >= last_run && !self.games.has_moves())
                || number == next && index == start + 1 && self.ends_label(index)
        })
    }

    /// Takes the pieces from `start` on as moves, with any remarks among them.
    fn row(&mut self, start: usize) {
        let (end, mut index, mut plies, mut has_names) = (self.pieces.len(), start, 0, false);
        while index < end {
            let word = self.next_word(index);
            let is_term = |&index: &usize| matches!(self.pieces[index].kind, Kind::Term(_));
            let remark = (index..word).rev().take_while(is_term).last().unwrap_or(word);
            // A move may be cut by the end of its line, as in `Move 3: White`.
            let remark = if word == end && plies + self.plies(index..end) == 0 { end } else { remark };
            for index in index..remark {
                plies = self.pieces[index].move_number().map_or(plies + self.plies(index..index + 1), |_| 0);
                self.push_piece(index);
            }
            if remark == end {
                return;
            }
            has_names |= plies == 0;
            let resumes = |&next: &usize| {
                let after_name = has_names && self.ends_label(next - 1);
                self.pieces[next].is_point() && (after_name || self.is_cell_of_moves(next))
            };
            index = (word + 1..end).find(resumes).filter(|_| plies < 2).unwrap_or(end);
            let suspect = self.is_suspect(remark..index).then(|| excerpt(self.text(word..word + 1)));
            self.push_prose(remark..index, |text| Token::Remark(Box::new(Remark { text, suspect })));
        }
    }

    /// Takes the pieces from `start` on as a line of prose.
    fn prose(&mut self, start: usize) {
        let end = self.pieces.len();
        if !self.is_suspect(start..end) {
            return self.push_prose(start..end, Token::Prose);
        }
        let run = self.last_run(start);
        let plies = self.plies(run..end);
        let speaker = (run > start && plies > 0 && self.ends_label(run - 1))
            .then(|| self.text(start..run).chars().filter(|c| c.is_alphabetic()).collect());
        let opening = (start..end).take_while(|&index| !self.is_ordinary(index));
        let opening_moves =
            opening.filter(|&index| self.pieces[index].opens_move || self.pieces[index].is_word()).count();
        let moves = self.pieces[run..].iter().filter_map(Piece::token).cloned().collect();
        self.push_prose(start..end, |text| {
            Token::Mixed(Box::new(Mixed { text, moves, plies, speaker, opening_moves }))
        });
    }

    /// Hands on the text of `pieces`, and a result that it ends a game with. Text that holds the game's next row
    /// is a fault.
    fn push_prose(&mut self, mut pieces: Range<usize>, token: impl FnOnce(String) -> Token) {
        let Some(last) = pieces.clone().last() else { return };
        let next = Some(self.next_number());
        if self.games.has_moves() && pieces.clone().any(|index| self.numbers_a_move(index) == next) {
            let word = self.next_word(pieces.start).min(last);
            return self.push(Token::Bad(Box::new(Problem::not_a_move(self.text(word..word + 1)))));
        }
        let has_result = self.games.has_moves() && matches!(self.pieces[last].token(), Some(Token::End(_)));
        pieces.end -= usize::from(has_result);
        if !pieces.is_empty() {
            self.push(token(self.text(pieces).to_owned()));
        }
        if has_result {
            self.push_piece(last);
        }
    }

    fn push(&mut self, token: Token) {
        self.games.push(At { line: self.line.line, what: token });
    }

    fn push_piece(&mut self, index: usize) {
        match mem::replace(&mut self.pieces[index].kind, Kind::Figure) {
            Kind::Notation(token) | Kind::Term(Term(Some(token))) => self.push(token),
            Kind::Bracketed => {
                let text = self.text(index..index + 1);
                self.push(Token::Comment(text[1..text.len() - 1].to_owned()));
            }
            Kind::Term(Term(None)) | Kind::Figure | Kind::Word => {}
        }
    }

    fn text(&self, pieces: Range<usize>) -> &'a str {
        &self.line.what[self.pieces[pieces.start].span.start..self.pieces[pieces.end - 1].span.end]
    }

    fn plies(&self, pieces: Range<usize>) -> usize {
        self.pieces[pieces].iter().filter(|piece| piece.opens_move).count()
    }

    fn next_number(&self) -> u32 {
        self.games.move_number().filter(|_| self.games.has_moves()).map_or(1, |last| last.saturating_add(1))
    }

    /// The first ordinary word from `start` on, or the end.
    fn next_word(&self, start: usize) -> usize {
        (start..self.pieces.len()).find(|&index| self.pieces[index].is_word()).unwrap_or(self.pieces.len())
    }

    /// The place after the last ordinary word or label from `start` on.
    fn last_run(&self, start: usize) -> usize {
        let is_text = |&index: &usize| {
            self.pieces[index].is_word() || self.ends_label(index) && !self.pieces[index].counts()
        };
        (start..self.pieces.len()).rfind(is_text).map_or(start, |word| word + 1)
    }

    /// The move number at `index`, if a move follows it.
    fn numbers_a_move(&self, index: usize) -> Option<u32> {
        let number = self.pieces[index].move_number()?;
        self.pieces[index + 1..].iter().find(|next| next.counts())?.is_point().then_some(number)
    }

    fn ends_label(&self, index: usize) -> bool {
        self.text(index..index + 1).ends_with(':')
    }

    fn opens_part(&self, index: usize) -> bool {
        self.pieces[index].opens_cell || self.ends_label(index - 1)
    }

    fn is_cell_of_moves(&self, index: usize) -> bool {
        let mut rest = self.pieces[index + 1..].iter().take_while(|piece| !piece.opens_cell);
        self.pieces[index].opens_cell && !rest.any(Piece::is_word)
    }

    fn is_move_like(&self, index: usize) -> bool {
        let piece = &self.pieces[index];
        piece.is_point() || piece.is_word() && is_like_a_move(self.text(index..index + 1))
    }

    /// Whether it is a word that cannot be a mistyped move, as one of two letters at the end of a line can.
    fn is_ordinary(&self, index: usize) -> bool {
        let is_slip = index + 1 == self.pieces.len() && self.text(index..index + 1).chars().nth(2).is_none();
        self.pieces[index].is_word() && !self.is_move_like(index) && !is_slip
    }

    /// Whether any of `pieces` may have been meant as a move.
    fn is_suspect(&self, mut pieces: Range<usize>) -> bool {
        let is_lone_slip =
            pieces.len() == 1 && self.pieces[pieces.start].is_word() && !self.is_ordinary(pieces.start);
        is_lone_slip || pieces.any(|index| self.is_move_like(index))
    }
}
