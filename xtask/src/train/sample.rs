//! A labelled position, and the scores that fit its label.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use merels_engine::{Knowledge, WIN_LINE};
use merels_rules::{BySide, PointSet, Position, Rules, Setup, Side};
use merels_tables::{Outcome, Value};

use super::plan::NetworkConfig;

/// Thirteen bytes, as they are kept in the work folder.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Sample {
    /// White's and Black's pieces, each with that side's hand in the top byte.
    sides: [u32; 2],
    turn: u8,
    /// Which of the config's rule sets it is under.
    variant: u8,
    /// 1 for a win, 0 for a draw and -1 for a loss.
    sign: i8,
    /// The plies to the end, 255 at most; 0 if unknown.
    plies: u8,
    /// For how many samples it stands.
    pub weight: u8,
}

/// A sample that pulls at the network less than this is thinned out, down to one in `MOST_WEIGHT`.
const FULL_PULL: f32 = 0.5;
const MOST_WEIGHT: f32 = 10.0;

/// Wins that take this long or longer need only reach the win line.
const SLOWEST_WIN: f32 = 120.0;
/// The log-odds that a win gains each time that it is e times quicker.
const HASTE: f32 = 1.8;
/// The width of the band in which the score of a win of known length should lie.
const BAND: f32 = 3.0;

impl Sample {
    pub fn new(position: &Position, variant: usize, value: Value) -> Sample {
        Sample {
            sides: Side::BOTH.map(|side| position.pieces(side).bits() | u32::from(position.hand(side)) << 24),
            turn: position.turn() as u8,
            variant: variant as u8,
            sign: value.outcome() as i8 - Outcome::Draw as i8,
            plies: value.plies().map_or(0, |plies| plies.min(255) as u8),
            weight: 1,
        }
    }

    /// Drops most samples that the teacher has right, and weighs the rest up to match. The odds that a network learns
    /// stay true, and its time goes to the errors.
    pub fn thinned(self, config: &NetworkConfig, teacher: &Knowledge, rng: &mut Rng) -> Option<Sample> {
        let (position, rules) = self.position(&config.rules);
        let odds = teacher.estimate(rules, &position) as f32 / 100.0 * config.sharpness;
        let (_, pull) = loss_and_gradient(self.band(config.sharpness), odds);
        let weight = (FULL_PULL / pull.abs()).clamp(1.0, MOST_WEIGHT) as u8;
        (rng.u8(..weight) == 0).then_some(Sample { weight, ..self })
    }

    pub fn position<'a>(&self, variants: &'a [Rules]) -> (Position, &'a Rules) {
        let (rules, sides) =
            (&variants[usize::from(self.variant)], BySide::from_fn(|side| self.sides[side as usize]));
        let turn = Side::BOTH[usize::from(self.turn)];
        let setup = Setup::new(sides.map(PointSet::from_bits), sides.map(|word| (word >> 24) as u8), turn);
        (setup.validate(rules).expect("it was made from a position"), rules)
    }

    /// The lowest and highest log-odds that fit the label. Quicker wins lie higher, so that climbing the
    /// score finishes the game.
    pub fn band(&self, sharpness: f32) -> (f32, f32) {
        let line = WIN_LINE as f32 / 100.0 * sharpness;
        let low = line + HASTE * (SLOWEST_WIN / f32::from(self.plies)).ln().max(0.0);
        let win = if self.plies == 0 { (line, f32::INFINITY) } else { (low, low + BAND) };
        match self.sign {
            0 => (-line, line),
            1.. => win,
            _ => (-win.1, -win.0),
        }
    }
}

/// How badly `odds` fit a [band](Sample::band), and how fast that grows with them.
#[inline(always)]
pub fn loss_and_gradient((low, high): (f32, f32), odds: f32) -> (f32, f32) {
    let (short, over) = (1.0 + (low - odds).min(30.0).exp(), 1.0 + (odds - high).min(30.0).exp());
    ((short * over).ln(), 1.0 / short - 1.0 / over)
}
