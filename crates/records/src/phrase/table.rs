//! Tables, whose move numbers have no dot.

use super::{Kind, Piece};
use crate::token::Token;

/// How many numbers the first row of a table has where points are numbered too: its own, and two whole moves.
const NUMERIC_ROW: std::ops::RangeInclusive<usize> = 3..=7;

/// Follows the lines of a text, and finds the bare numbers that head rows.
#[derive(Default)]
pub struct Table {
    /// Whether the last row was headed by a bare number.
    is_open: bool,
}

impl Table {
    /// Makes move numbers of those in one line.
    pub fn number_row(&mut self, pieces: &mut [Piece], game_has_moves: bool) {
        let has_points = pieces.iter().any(Piece::is_point);
        if !pieces.iter().any(|piece| piece.bare_number().is_some()) {
            self.is_open &= !has_points;
            return;
        }
        let mut row: Vec<&mut Piece> = pieces.iter_mut().filter(|piece| piece.counts()).collect();
        if has_points {
            self.number_among_points(&mut row)
        } else {
            self.number_first(&mut row, game_has_moves)
        }
    }

    /// A number heads a row if a move follows it, and it opens the line or comes after a whole row.
    fn number_among_points(&mut self, row: &mut [&mut Piece]) {
        let mut plies = None;
        for index in 0..row.len() {
            let mut cells = row[index + 1..].iter().take(3);
            let next = cells.find(|next| !(next.is_word() && next.opens_cell));
            let heads_row = next.is_some_and(|next| next.is_point())
                && plies.is_none_or(|plies| self.is_open && plies >= 2)
                && make_move_number(row[index]);
            if row[index].move_number().is_some() {
                (self.is_open, plies) = (heads_row, Some(0));
            } else if row[index].opens_move {
                self.is_open &= plies.is_some();
                plies = Some(plies.unwrap_or(0) + 1);
            }
        }
    }

    /// Where the points are numbers too, a table shows itself by a first row such as `1;10;22`.
    fn number_first(&mut self, row: &mut [&mut Piece], game_has_moves: bool) {
        let numbers = row.iter().take_while(|piece| piece.bare_number().is_some()).count();
        let is_first = NUMERIC_ROW.contains(&numbers) && row[0].bare_number() == Some(1) && row[1].opens_cell;
        if row.iter().any(|piece| piece.move_number().is_some()) {
            self.is_open = false;
        } else if numbers > 1 && if game_has_moves { self.is_open } else { is_first } {
            self.is_open = make_move_number(row[0]);
        }
    }
}

/// Tells whether `piece` was a bare number.
fn make_move_number(piece: &mut Piece) -> bool {
    let Some(number) = piece.bare_number() else { return false };
    piece.kind = Kind::Notation(Token::MoveNumber(number));
    true
}
