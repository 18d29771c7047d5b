//! All that the page shows of a game.

use std::collections::BTreeMap;

use merels_rules::{BySide, Ending, Game, Move, Point, PointSet, Position, Rules, Side};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    notices::{self, Notice},
    rulebook::Rulebook,
};

/// A game as it stands. While a capture is owed, the piece that closed the mill has already arrived.
#[derive(Serialize, TS)]
pub struct View {
    pub rules: Rulebook,
    /// The position after the last whole move.
    pub position: String,
    pub pieces: BTreeMap<Point, Side>,
    pub hands: BySide<u8>,
    /// How many of each side's pieces have been captured.
    pub lost: BySide<u8>,
    pub turn: Side,
    pub action: Action,
    /// The legal moves, without their captures.
    pub steps: Vec<Step>,
    /// The pieces that may be taken now.
    pub capturable: Vec<Point>,
    pub last: Option<LastMove>,
    /// Who made each move. Under some rules a side moves twice in a row.
    pub movers: Vec<Side>,
    /// What a player should be told, the most pressing first.
    pub notices: Vec<Notice>,
    pub ending: Option<Ending>,
}

/// What the side to move does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Place,
    Slide,
    Fly,
    Capture,
}

/// A piece's way from a point, or from the hand, to another.
#[derive(Serialize, TS)]
pub struct Step {
    pub from: Option<Point>,
    pub to: Point,
}

/// The move just made, or the one that waits for its capture.
#[derive(Serialize, TS)]
pub struct LastMove {
    pub side: Side,
    pub from: Option<Point>,
    pub to: Point,
    pub capture: Option<Point>,
    /// The mills that it closed.
    pub mills: Vec<Vec<Point>>,
}

impl LastMove {
    fn new(rules: &Rules, before: &Position, Move { from, to, capture }: Move) -> LastMove {
        let side = before.turn();
        let own = (before.pieces(side) - from.into()).with(to);
        let mills = rules.board().lines().filter(|&line| line.contains(to) && (line - own).is_empty());
        LastMove { side, from, to, capture, mills: mills.map(|line| line.into_iter().collect()).collect() }
    }
}

impl View {
    /// The view of a game, in which the legal step `pending` may be waiting for its capture.
    pub fn new(game: &Game, pending: Option<Move>) -> View {
        let (rules, position) = (game.rules(), game.position());
        let shown = pending.map_or(*position, |step| position.play(rules, step));
        let ending = game.ending().filter(|_| pending.is_none());
        let last = match pending {
            Some(step) => Some((position, step)),
            None => game.positions().iter().zip(game.moves().iter().copied()).next_back(),
        };
        let capturable = if pending.is_some() { position.capturable(rules) } else { PointSet::EMPTY };
        View {
            rules: (*rules).into(),
            position: position.to_string(),
            pieces: Point::ALL.into_iter().filter_map(|point| Some((point, shown.side_at(point)?))).collect(),
            hands: BySide::from_fn(|side| shown.hand(side)),
            lost: lost(game),
            turn: position.turn(),
            action: match pending {
                Some(_) => Action::Capture,
                None if position.is_placing() => Action::Place,
                None if position.flies(rules, position.turn()) => Action::Fly,
                None => Action::Slide,
            },
            steps: if pending.is_none() && ending.is_none() { steps(rules, position) } else { Vec::new() },
            capturable: capturable.into_iter().collect(),
            last: last.map(|(before, played)| LastMove::new(rules, before, played)),
            movers: game.positions()[..game.moves().len()].iter().map(Position::turn).collect(),
            notices: match pending {
                Some(_) => notices::before_capture(rules, position),
                None if ending.is_none() => notices::before_move(game),
                None => Vec::new(),
            },
            ending,
        }
    }
}

fn steps(rules: &Rules, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    position.for_each_origin(rules, |from, targets, _| {
        steps.extend(targets.into_iter().map(|to| Step { from, to }))
    });
    steps
}

/// Counts captures, since pieces that were set aside are missing too but were not lost.
fn lost(game: &Game) -> BySide<u8> {
    let mut lost = BySide::from_fn(|side| game.rules().pieces() - game.start().material(side));
    for (before, played) in game.positions().iter().zip(game.moves()) {
        lost[!before.turn()] += u8::from(played.capture.is_some());
    }
    lost
}
