//! Rules that are about to matter, and that players take for bugs unless they are told.

use merels_rules::{Game, Illegal, Move, Point, Position, Rules};
use serde::Serialize;
use ts_rs::TS;

/// Something that the side to move should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "about", rename_all = "kebab-case")]
pub enum Notice {
    /// This position has stood once before.
    SeenTwice,
    /// This return would close a mill, and is not allowed now.
    Banned { from: Point, to: Point },
    /// The side to move has just begun to fly.
    FlyingBegins { pieces: u8 },
    /// Placing has just ended.
    SlidingBegins,
    /// Placing has just ended, with pieces left in hand.
    SetAside,
    /// A mill has earned one more placement.
    PlaceAgain,
    /// The other side's hand is empty, so it waits.
    OtherWaits,
    /// So many moves each are left before the ten-move draw.
    TenMoves { moves: u8 },
    /// Some enemy pieces may not be taken.
    SomeProtected,
    /// Every enemy piece stands in a mill, so any may be taken.
    AllInMills,
}

pub fn before_capture(rules: &Rules, position: &Position) -> Vec<Notice> {
    let enemy = position.pieces(!position.turn());
    match rules.board().in_mills(enemy) {
        in_mills if in_mills.is_empty() || !rules.protect => Vec::new(),
        in_mills if in_mills == enemy => vec![Notice::AllInMills],
        _ => vec![Notice::SomeProtected],
    }
}

pub fn before_move(game: &Game) -> Vec<Notice> {
    let (rules, now) = (game.rules(), game.position());
    let mover = now.turn();
    let before = game.positions().iter().rev().nth(1);
    let banned = now.ban(mover).and_then(|ban| match now.check_step(rules, Move::slide(ban.from, ban.to)) {
        Err(Illegal::Banned { from, to }) => Some(Notice::Banned { from, to }),
        _ => None,
    });
    let last_turn = game.positions().iter().rev().skip(1).find(|earlier| earlier.turn() == mover);
    let begins_to_fly =
        now.flies(rules, mover) && !last_turn.is_some_and(|earlier| earlier.flies(rules, mover));
    [
        (game.times_seen(now) == 2).then_some(Notice::SeenTwice),
        banned,
        begins_to_fly.then_some(Notice::FlyingBegins { pieces: now.material(mover) }),
        before.and_then(|before| after_placement(before, now)),
        now.plies_to_draw(rules).map(|plies| Notice::TenMoves { moves: plies.div_ceil(2) }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn after_placement(before: &Position, now: &Position) -> Option<Notice> {
    let placer = before.turn();
    match (before.is_placing(), now.is_placing()) {
        (true, false) if before.hand(placer) + before.hand(!placer) > 1 => Some(Notice::SetAside),
        (true, false) => Some(Notice::SlidingBegins),
        (true, true) if now.turn() == placer && now.hand(!placer) == 0 => Some(Notice::OtherWaits),
        (true, true) if now.turn() == placer => Some(Notice::PlaceAgain),
        _ => None,
    }
}
