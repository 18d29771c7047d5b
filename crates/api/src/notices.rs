//! Rules that are about to matter, and that players take for bugs unless they are told.

use merels_rules::{Game, Illegal, Move, Point, Position, Rules, Side};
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
    /// A side has just begun to fly.
    FlyingBegins { side: Side, pieces: u8 },
    /// Placing has just ended.
    SlidingBegins,
    /// Placing has just ended, with pieces left in hand.
    SetAside,
    /// A mill has earned one more placement.
    PlaceAgain { side: Side },
    /// The other side's hand is empty, so this one places again.
    OtherWaits { side: Side },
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
    let banned = now.ban(mover).and_then(|ban| match now.check_step(rules, Move::slide(ban.from, ban.to)) {
        Err(Illegal::Banned { from, to }) => Some(Notice::Banned { from, to }),
        _ => None,
    });
    let positions = game.positions();
    // What came about on the other side's turns may have been shown for only a moment, so it is said again.
    let since = positions[..positions.len() - 1].iter().rposition(|earlier| earlier.turn() == mover);
    let changes = (since.map_or(0, |ply| ply + 1)..positions.len())
        .rev()
        .flat_map(|ply| changes(rules, &positions[..=ply]));
    let seen_twice = (game.times_seen(now) == 2).then_some(Notice::SeenTwice);
    let ten_moves = now.plies_to_draw(rules).map(|plies| Notice::TenMoves { moves: plies.div_ceil(2) });
    let mut notices =
        Vec::from_iter([seen_twice, banned].into_iter().chain(changes).chain([ten_moves]).flatten());
    notices.dedup();
    notices
}

/// The rules that came into play with the last of these positions.
fn changes(rules: &Rules, positions: &[Position]) -> [Option<Notice>; 2] {
    let Some((now, earlier)) = positions.split_last() else { return [None; 2] };
    let side = now.turn();
    let last_turn = earlier.iter().rfind(|earlier| earlier.turn() == side);
    let begins_to_fly =
        now.flies(rules, side) && !last_turn.is_some_and(|earlier| earlier.flies(rules, side));
    [
        begins_to_fly.then_some(Notice::FlyingBegins { side, pieces: now.material(side) }),
        earlier.last().and_then(|before| after_placement(before, now)),
    ]
}

fn after_placement(before: &Position, now: &Position) -> Option<Notice> {
    let placer = before.turn();
    match (before.is_placing(), now.is_placing()) {
        (true, false) if before.hand(placer) + before.hand(!placer) > 1 => Some(Notice::SetAside),
        (true, false) => Some(Notice::SlidingBegins),
        (true, true) if now.turn() == placer && now.hand(!placer) == 0 => {
            Some(Notice::OtherWaits { side: placer })
        }
        (true, true) if now.turn() == placer => Some(Notice::PlaceAgain { side: placer }),
        _ => None,
    }
}
