//! Ratings by Glicko-2. Each game is a rating period of its own.

use merels_online::{Rating, Verdict};
use merels_rules::BySide;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

/// A rating that may be out by more than this is provisional.
const SETTLED_DEVIATION: f64 = 130.0;
const LOWEST_RATING: f64 = 100.0;
/// A rating grows less sure with each such time in which its player has no game.
const IDLE_SECONDS: i64 = 7 * 24 * 3600;

/// All that is known of how well a player plays one preset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
}

impl Default for Strength {
    fn default() -> Strength {
        Strength::of(Glicko2Rating::new(), 0)
    }
}

impl Strength {
    fn of(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating, games: u32) -> Strength {
        Strength { rating: rating.max(LOWEST_RATING), deviation, volatility, games }
    }

    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility }
    }

    pub fn shown(self) -> Rating {
        Rating { value: self.rating.round() as u16, provisional: self.deviation > SETTLED_DEVIATION }
    }

    /// This strength after so many seconds with no game.
    #[must_use]
    pub fn after_rest(self, seconds: i64) -> Strength {
        let rested = (0..seconds / IDLE_SECONDS).fold(self.glicko(), |rating, _| decay_deviation(&rating));
        Strength::of(rested, self.games)
    }

    /// Both players' strengths after a game that was played.
    pub fn after_game(before: BySide<Strength>, verdict: Verdict) -> BySide<Strength> {
        let outcome = match verdict {
            Verdict::White => Outcomes::WIN,
            Verdict::Black => Outcomes::LOSS,
            _ => Outcomes::DRAW,
        };
        let (white, black) =
            glicko2(&before.white.glicko(), &before.black.glicko(), &outcome, &Glicko2Config::new());
        let after = BySide { white, black };
        BySide::from_fn(|side| Strength::of(after[side], before[side].games + 1))
    }
}
