//! Glicko-2 for one game, written from Glickman's description, as a check on the server's library.

use std::f64::consts::PI;

const SCALE: f64 = 173.7178;
const TAU: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct Glicko {
    mu: f64,
    phi: f64,
    sigma: f64,
    pub games: u32,
}

impl Default for Glicko {
    fn default() -> Glicko {
        Glicko { mu: 0.0, phi: 350.0 / SCALE, sigma: 0.06, games: 0 }
    }
}

impl Glicko {
    pub fn rating(self) -> f64 {
        1500.0 + SCALE * self.mu
    }

    pub fn after(self, opponent: Glicko, score: f64) -> Glicko {
        let weight = (1.0 + 3.0 * (opponent.phi / PI).powi(2)).sqrt().recip();
        let expected = (1.0 + (-weight * (self.mu - opponent.mu)).exp()).recip();
        let variance = (weight * weight * expected * (1.0 - expected)).recip();
        let (surprise, spread) = (variance * weight * (score - expected), self.phi.powi(2) + variance);
        let old = self.sigma.powi(2).ln();
        let slope = |x: f64| {
            x.exp() * (surprise.powi(2) - spread - x.exp()) / (2.0 * (spread + x.exp()).powi(2))
                - (x - old) / TAU.powi(2)
        };
        let halve = |(low, high): (f64, f64), _| match f64::midpoint(low, high) {
            middle if slope(middle) > 0.0 => (middle, high),
            middle => (low, middle),
        };
        let sigma = ((0..60).fold((old - 5.0, old + 5.0), halve).0 / 2.0).exp();
        let phi = ((self.phi.powi(2) + sigma.powi(2)).recip() + variance.recip()).sqrt().recip();
        Glicko { mu: self.mu + phi * phi * weight * (score - expected), phi, sigma, games: self.games + 1 }
    }
}
