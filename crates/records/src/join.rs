//! Tokens to whole moves: points are joined by their dashes, and captures to the moves that earned them.

use merels_rules::{Move, Point};

use crate::{GameResult, Mark, Problem, error::At, words::Token};

/// A part of the move text.
pub enum Item {
    Move(Move),
    Comment(String),
    Mark(Mark),
    Open,
    Close,
    Bad(Box<Problem>),
}

/// The move text of one game, not yet checked against any rules.
#[derive(Default)]
pub struct MoveText {
    pub items: Vec<At<Item>>,
    pub result: Option<GameResult>,
    /// Whether points are numbered, as PlayOK numbers them.
    pub numbered: bool,
    /// The place in `items` of the last move of the line that is being read.
    last: Option<usize>,
    /// The same for each line around it.
    outer: Vec<Option<usize>>,
    /// A dash or cross that waits for its point.
    link: Option<At<Token>>,
    after_point: bool,
}

impl MoveText {
    /// Joins `tokens`, which go on from `step` if that has already been made.
    pub fn join(tokens: Vec<At<Token>>, step: Option<At<Move>>) -> MoveText {
        let has = |wanted: fn(&Token) -> bool| tokens.iter().any(|token| wanted(&token.what));
        let numbered =
            !has(|token| matches!(token, Token::Point(_))) && has(|token| matches!(token, Token::Number(_)));
        let mut text = MoveText { numbered, items: Vec::with_capacity(tokens.len()), ..MoveText::default() };
        if let Some(step) = step {
            text.push_move(step.line, step.what);
        }
        tokens.into_iter().for_each(|token| text.take(token));
        text
    }

    fn take(&mut self, At { line, what: token }: At<Token>) {
        let after_point = std::mem::take(&mut self.after_point);
        let item = match token {
            Token::Point(point) => return self.point(line, point),
            Token::Number(number) if self.numbered => {
                match (number as usize).checked_sub(1).and_then(|index| Point::in_reading_order().nth(index))
                {
                    Some(point) => return self.point(line, point),
                    None => not_a_move(number.to_string()),
                }
            }
            Token::Dash if !after_point => return,
            Token::Dash | Token::Cross => return self.link = Some(At { line, what: token }),
            Token::End(result) => return self.result = result,
            Token::Tag(_) | Token::MoveNumber(_) | Token::Number(_) => {
                return self.link = self.link.take().filter(|link| link.what == Token::Cross);
            }
            Token::Comment(text) | Token::Prose(text) => Item::Comment(text),
            Token::Mark(mark) => Item::Mark(mark),
            Token::Bad(problem) => Item::Bad(problem),
            Token::Open => {
                self.outer.push(self.last.take());
                Item::Open
            }
            Token::Close => {
                self.last = self.outer.pop().unwrap_or(self.last);
                if self.take_bracketed_capture().is_some() {
                    return;
                }
                Item::Close
            }
        };
        self.link = None;
        self.items.push(At { line, what: item });
    }

    fn point(&mut self, line: usize, point: Point) {
        self.after_point = true;
        let Some(link) = self.link.take() else { return self.push_move(line, Move::place(point)) };
        let replaced = self.move_at(self.outer.last().copied().flatten()).map(|played| played.step());
        match (link.what, self.move_at(self.last), replaced) {
            (Token::Dash, Some(last @ Move { from: None, capture: None, .. }), _) => {
                *last = Move::slide(last.to, point)
            }
            (Token::Cross, Some(last @ Move { capture: None, .. }), _) => *last = last.taking(point),
            (Token::Cross, None, Some(step)) => self.push_move(line, step.taking(point)),
            (sign, last, _) => {
                let (last, sign) =
                    (last.map(|last| last.to_string()), if sign == Token::Dash { '-' } else { 'x' });
                let what = not_a_move(format!("{}{sign}{point}", last.unwrap_or_default()));
                self.items.push(At { line: link.line, what });
            }
        }
    }

    /// Reads `d2 (xa1)` as one move, where the closing bracket has just come.
    fn take_bracketed_capture(&mut self) -> Option<()> {
        let [
            ..,
            At { what: Item::Move(step), .. },
            At { what: Item::Open, .. },
            At { what: Item::Move(whole), .. },
        ] = &mut self.items[..]
        else {
            return None;
        };
        (whole.capture.is_some() && *step == whole.step()).then(|| *step = *whole)?;
        self.items.truncate(self.items.len() - 2);
        Some(())
    }

    fn push_move(&mut self, line: usize, played: Move) {
        self.last = Some(self.items.len());
        self.items.push(At { line, what: Item::Move(played) });
    }

    fn move_at(&mut self, index: Option<usize>) -> Option<&mut Move> {
        match &mut self.items.get_mut(index?)?.what {
            Item::Move(played) => Some(played),
            _ => None,
        }
    }
}

fn not_a_move(text: String) -> Item {
    Item::Bad(Box::new(Problem::NotAMove { text }))
}
