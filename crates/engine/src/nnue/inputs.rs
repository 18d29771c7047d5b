//! What a network sees of a position. All of it is from the view of the side to move.

use merels_rules::{PointSet, Position, Rules, Side};
use serde::{Deserialize, Serialize};

/// The twelve sides of the squares and the eight spokes, whether or not the diagonals make mills.
pub(super) const LINES: usize = 20;
/// The figures that sum up the whole board.
pub(super) const SUMMARIES: usize = 5;
/// The inputs that one position lights.
pub const ACTIVE: usize = LINES + SUMMARIES;

/// Each of a line's three points is empty, the mover's or the enemy's.
const LINE_STATES: u16 = 27;
const MATERIAL: u16 = LINES as u16 * LINE_STATES;
const OWN_ROOM: u16 = MATERIAL + 10 * 10;
const ENEMY_ROOM: u16 = OWN_ROOM + 13;
const THREATS: u16 = ENEMY_ROOM + 13;
const PHASE: u16 = THREATS + 4 * 4;
/// The number of different inputs.
pub const INPUTS: usize = PHASE as usize + 3 * 3 * 3;

/// For one side's pieces on a ring, a byte for each of the ring's sides, with a ternary digit for each point.
static SIDES: [u32; 256] = {
    let (mut sides, mut entry) = ([0; 256], 0);
    while entry < 256 * 4 {
        let (ring, side) = (entry / 4, entry as u32 % 4);
        let line = (ring as u8).rotate_right(2 * side) as u32;
        sides[ring] |= ((line & 1) + 3 * (line >> 1 & 1) + 9 * (line >> 2 & 1)) << (8 * side);
        entry += 1;
    }
    sides
};

/// A byte for each point of a ring, which is 1 if the point is occupied.
#[inline(always)]
fn spread(ring: u8) -> u64 {
    const EACH: u64 = 0x0101_0101_0101_0101;
    (((u64::from(ring) * EACH) & 0x8040_2010_0804_0201) + 0x7F * EACH) >> 7 & EACH
}

/// The state of each line, from 0 to 26, then zeros to fill a vector.
#[inline(always)]
pub(super) fn line_states(own: PointSet, enemy: PointSet) -> [u8; 32] {
    let (own, enemy) = (own.bits().to_le_bytes(), enemy.bits().to_le_bytes());
    let (mut states, mut spokes) = ([0; 32], 0);
    for ring in 0..3 {
        let sides = SIDES[usize::from(own[ring])] + 2 * SIDES[usize::from(enemy[ring])];
        states[8 + 4 * ring..][..4].copy_from_slice(&sides.to_le_bytes());
        spokes = 3 * spokes + spread(own[ring]) + 2 * spread(enemy[ring]);
    }
    states[..8].copy_from_slice(&spokes.to_le_bytes());
    states
}

#[inline(always)]
pub(super) fn line_input(line: usize, state: u8) -> u16 {
    line as u16 * LINE_STATES + u16::from(state)
}

/// One side's figures, each cut off at the highest that has an input.
struct Summary {
    /// Its pieces beyond the last three.
    spare: u16,
    /// The empty points next to its pieces.
    room: u16,
    /// The points on which it could close a mill.
    threats: u16,
}

impl Summary {
    #[inline(always)]
    fn of(position: &Position, rules: &Rules, side: Side) -> Summary {
        Summary {
            spare: (position.material(side).clamp(3, 12) - 3).into(),
            room: (rules.board().neighbours(position.pieces(side)) & position.empty()).len().min(12).into(),
            threats: position.threats(rules, side).len().min(3).into(),
        }
    }
}

/// Material, room to move, threats of a mill, and the pieces in hand or else how near each side is to flying.
#[inline(always)]
pub(super) fn summaries(position: &Position, rules: &Rules) -> [u16; SUMMARIES] {
    let (us, them) = (position.turn(), !position.turn());
    let (ours, theirs) = (Summary::of(position, rules, us), Summary::of(position, rules, them));
    let phase = match position.in_hands() {
        0 => rules.flying as u16 * 9 + ours.spare.min(2) * 3 + theirs.spare.min(2),
        in_hands => in_hands.into(),
    };
    [
        MATERIAL + ours.spare * 10 + theirs.spare,
        OWN_ROOM + ours.room,
        ENEMY_ROOM + theirs.room,
        THREATS + ours.threats * 4 + theirs.threats,
        PHASE + phase,
    ]
}

/// The inputs that a position lights, each below [`INPUTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs(pub [u16; ACTIVE]);

impl Inputs {
    /// Those of a position.
    #[inline(always)]
    pub fn of(position: &Position, rules: &Rules) -> Inputs {
        let states = line_states(position.pieces(position.turn()), position.pieces(!position.turn()));
        let mut inputs = [0; ACTIVE];
        for line in 0..LINES {
            inputs[line] = line_input(line, states[line]);
        }
        inputs[LINES..].copy_from_slice(&summaries(position, rules));
        Inputs(inputs)
    }
}

/// The part of the game that one network covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Positions with from `fewest` to `most` pieces in the two hands.
    Placing {
        /// At least 1.
        fewest: u8,
        /// At most 24.
        most: u8,
        /// Each count from `fewest` up has its own head; the last head takes all the higher ones.
        heads: u8,
    },
    /// Positions with empty hands. Three heads are for flying, and four for boards from crowded to open.
    Moving,
}

impl Stage {
    /// The number of heads.
    pub fn heads(self) -> usize {
        match self {
            Stage::Placing { heads, .. } => heads.into(),
            Stage::Moving => 7,
        }
    }

    /// Whether the position belongs to this stage.
    #[inline(always)]
    pub fn holds(self, position: &Position) -> bool {
        match self {
            Stage::Placing { fewest, most, .. } => (fewest..=most).contains(&position.in_hands()),
            Stage::Moving => !position.is_placing(),
        }
    }

    /// The head for a position of this stage.
    #[inline(always)]
    pub fn head(self, position: &Position, rules: &Rules) -> usize {
        let flies = |side| u8::from(position.flies(rules, side));
        usize::from(match self {
            Stage::Placing { fewest, heads, .. } => (position.in_hands() - fewest).min(heads - 1),
            Stage::Moving => match flies(position.turn()) + 2 * flies(!position.turn()) {
                0 => 3 + (position.empty().len().saturating_sub(2) / 4).min(3),
                flying => flying - 1,
            },
        })
    }
}
