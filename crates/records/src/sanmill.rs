//! Sanmill's names for rule sets, and its notation for positions.

use merels_rules::{Ban, BySide, Move, Point, PointSet, Position, Preset, Rules, Setup, Side};

use crate::{Problem, error::excerpt, header::Start};

/// The variant of a game whose options Sanmill does not name.
pub const CUSTOM: &str = "Custom";

const VARIANTS: [(Preset, &str); 3] = [
    (Preset::Twelve, "Twelve Men's Morris"),
    (Preset::Morabaraba, "Morabaraba"),
    (Preset::Nine, "Nine Men's Morris"),
];

/// Sanmill's name for `rules`, if it has them.
pub fn variant(rules: &Rules) -> Option<&'static str> {
    VARIANTS.iter().find(|(preset, _)| preset.rules().plays_like(rules)).map(|&(_, name)| name)
}

/// The preset that Sanmill calls `name`, however that is spelled and punctuated.
pub fn preset_named(name: &str) -> Option<Preset> {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let letters = letters.to_ascii_lowercase();
    let endings = ["mensmorris", "menmorris", "manmorris"];
    match endings.iter().find_map(|ending| letters.strip_suffix(ending)).unwrap_or(&letters) {
        "twelve" | "12" => Some(Preset::Twelve),
        "nine" | "9" => Some(Preset::Nine),
        "morabaraba" => Some(Preset::Morabaraba),
        _ => None,
    }
}

/// The points in Sanmill's order: from the inner square out, each clockwise from its top midpoint.
fn points() -> impl Iterator<Item = Point> {
    (0..24).map(|node| Point::ALL[8 * (2 - node / 8) + (node + 1) % 8])
}

fn read_board(text: &str) -> Option<BySide<PointSet>> {
    if !text.split('/').map(str::len).eq([8; 3]) {
        return None;
    }
    let mut pieces = BySide::<PointSet>::default();
    for (letter, point) in text.bytes().filter(|&letter| letter != b'/').zip(points()) {
        match letter {
            b'O' => pieces.white |= point.into(),
            b'@' => pieces.black |= point.into(),
            b'*' => {}
            _ => return None,
        }
    }
    Some(pieces)
}

/// Reads a position. One that was saved before a capture is set back by the move that closed the mill.
pub fn read_position(text: &str) -> Result<Start, Problem> {
    let bad = |detail: &str| Problem::Position { text: excerpt(text), detail: detail.to_owned() };
    let fields: Vec<&str> = text.split_whitespace().collect();
    let [board, turn, _phase, action, _, _, _, _, ..] = fields[..] else {
        return Err(bad("Sanmill's positions have 17 fields"));
    };
    let pieces =
        read_board(board).ok_or_else(|| bad("the board must be three groups of eight of O, @ and *"))?;
    let turn = match turn {
        "w" => Side::White,
        "b" => Side::Black,
        _ => return Err(bad("the side to move must be w or b")),
    };
    let number = |field: usize| fields.get(field - 1).and_then(|text| text.parse::<usize>().ok());
    let hand =
        |field| number(field).and_then(|hand| hand.try_into().ok()).ok_or_else(|| bad("a hand is no count"));
    let mut setup = Setup::new(pieces, BySide { white: hand(6)?, black: hand(8)? }, turn);
    setup.quiet_plies = number(16).map_or(0, |plies| plies.try_into().unwrap_or(u8::MAX));

    let first_node = if fields.contains(&"ids:nodes") { 0 } else { 8 };
    let point = |field| points().nth(number(field)?.checked_sub(first_node)?);
    let last_mill = |field| point(field + 1).map(|to| Move { from: point(field), to, capture: None });
    let last_mills = BySide { white: last_mill(11), black: last_mill(13) };
    setup.bans = BySide::from_fn(|side| last_mills[side].and_then(|last| ban(&setup, side, last)));
    if action != "r" {
        return Ok(Start { setup, step: None });
    }
    let step = last_mills[turn].filter(|step| pieces[turn].contains(step.to)).ok_or(Problem::CaptureOwed)?;
    setup.pieces[turn] = pieces[turn].without(step.to) | step.from.into();
    setup.hands[turn] = setup.hands[turn].saturating_add(step.from.is_none().into());
    setup.bans[turn] = None;
    Ok(Start { setup, step: Some(step) })
}

/// The return that Morabaraba bans after a side's last mill-closing move.
fn ban(setup: &Setup, side: Side, last: Move) -> Option<Ban> {
    let (left, own) = (last.from?, setup.pieces[side]);
    let swung = Preset::Morabaraba.rules().board().closing_points(own.without(last.to)).contains(left);
    (swung && own.contains(last.to) && setup.hands == BySide::default())
        .then_some(Ban { from: last.to, to: left })
}

/// `position` in Sanmill's notation, if Sanmill has these rules and nothing is lost by it.
pub fn write_position(position: &Position, rules: &Rules) -> Option<String> {
    variant(rules)?;
    let mut text = String::new();
    for (node, point) in points().enumerate() {
        text.extend((node > 0 && node % 8 == 0).then_some('/'));
        text.push(position.side_at(point).map_or('*', |side| if side == Side::White { 'O' } else { '@' }));
    }
    text += if position.turn() == Side::White { " w" } else { " b" };
    text += if position.is_placing() { " p p" } else { " m s" };
    for side in Side::BOTH {
        text += &format!(" {} {}", position.pieces(side).len(), position.hand(side));
    }
    text += " 0 0";
    for side in Side::BOTH {
        let node = |point| points().take_while(|&other| other != point).count();
        text += &position
            .ban(side)
            .map_or(" -1 -1".into(), |ban| format!(" {} {}", node(ban.to), node(ban.from)));
    }
    text += &format!(" 0 {} 1 ids:nodes", position.quiet_plies());
    (read_position(&text).ok()?.setup == Setup::from(position)).then_some(text)
}
