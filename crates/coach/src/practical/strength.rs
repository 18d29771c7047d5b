//! How strong a game's players are, on the scale of the ladder's ratings.

use std::sync::LazyLock;

use merels_engine::{Knowledge, Opponent};
use merels_rules::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Perceptron, Tactics, chance::glance};

/// The number of things about a game from which its strength is told.
pub const STRENGTH_INPUTS: usize = 8;
/// The moves that are looked at. A long game's later ones tell little.
const MOST_PLIES: usize = 40;

static NETWORK: LazyLock<Perceptron<STRENGTH_INPUTS>> =
    LazyLock::new(|| Perceptron::from_bytes(include_bytes!("../../../../data/practical/strength.bin")));

/// A rating, as the ladder's opponents have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Strength(pub u16);

impl From<Opponent> for Strength {
    fn from(opponent: Opponent) -> Strength {
        Strength(opponent.rating())
    }
}

impl Strength {
    /// The mean of the two players', told from how they have played.
    pub fn of(game: &Game, knowledge: &Knowledge) -> Strength {
        let (lowest, span) = Strength::scale();
        Strength((lowest + span * NETWORK.predict(&Strength::inputs(game, knowledge))) as u16 / 10 * 10)
    }

    /// Where it lies on the ladder, from 0 to 1.
    pub fn share(self) -> f32 {
        let (lowest, span) = Strength::scale();
        ((f32::from(self.0) - lowest) / span).clamp(0.0, 1.0)
    }

    /// Whether such players are better served by what is true of perfect play.
    pub fn is_expert(self) -> bool {
        self >= Opponent::Rhino.into()
    }

    /// How many plies after their own move such a player can be expected to see.
    pub fn sight(self) -> usize {
        match self {
            _ if self < Opponent::Mouse.into() => 2,
            _ if self < Opponent::Meerkat.into() => 3,
            _ if self.is_expert() => usize::MAX,
            _ => 7,
        }
    }

    /// How often the players gave something away, by several measures. Each rate starts from a few usual moves.
    pub fn inputs(game: &Game, knowledge: &Knowledge) -> [f32; STRENGTH_INPUTS] {
        let (rules, mut sums, mut counts) = (game.rules(), [0.0; STRENGTH_INPUTS], [0.0; STRENGTH_INPUTS]);
        for (position, &played) in game.positions().iter().zip(game.moves()).take(MOST_PLIES) {
            let moves = glance(knowledge, rules, position);
            let Some(rank) = moves.iter().position(|line| line.moves[0] == played) else { continue };
            let (us, gain) = (position.turn(), |mv| Tactics::near(rules).gain_by(position, mv));
            let gains: Vec<i32> = moves.iter().map(|line| gain(line.moves[0])).collect();
            let drops = gains.iter().max() > Some(&gains[rank]);
            let (is_even, is_threatened) = (
                position.material(us).abs_diff(position.material(!us)) < 3,
                !position.threats(rules, !us).is_empty(),
            );
            let [best, made] =
                [0, rank].map(|rank| f32::from(moves[rank].evaluation.chances().expected()) / 1000.0);
            let lost = (moves[0].score - moves[rank].score).clamp(0, 1500) as f32 / 1000.0;
            let measures = [
                (is_threatened, f32::from(drops)),
                (!is_threatened && gains.iter().min() < gains.iter().max(), f32::from(drops)),
                (!position.threats(rules, us).is_empty(), f32::from(!position.closes_mill(rules, played))),
                (is_even && !is_threatened, rank as f32 / moves.len() as f32),
                (is_even, f32::from(rank == 0)),
                (is_even, lost),
                (best > 0.3, best - made),
                (true, 0.0),
            ];
            for (index, (_, value)) in measures.into_iter().enumerate().filter(|(_, (counts, _))| *counts) {
                (sums[index], counts[index]) = (sums[index] + value, counts[index] + 1.0);
            }
        }
        std::array::from_fn(|index| 3.0 * (sums[index] + 0.5) / (counts[index] + 3.0))
    }

    fn scale() -> (f32, f32) {
        let [lowest, highest] =
            [Opponent::Chick, Opponent::Lion].map(|opponent| f32::from(opponent.rating()));
        (lowest, highest - lowest)
    }
}
