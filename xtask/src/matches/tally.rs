//! A match's score, its confidence interval and the sequential test.
//!
//! The unit is the round, since two games from one opening are not independent.

use std::{collections::BTreeMap, fmt, str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, ensure};

use super::Played;

/// The log-likelihood ratio at which the test ends with 5% error each way: ln(0.95 / 0.05).
const BOUND: f64 = 2.944;
/// The standard deviations that cover 95%.
const DEVIATIONS: f64 = 1.96;
const RESULTS: [&str; 3] = ["lost", "drawn", "won"];

/// Two hypotheses about the first player's advantage in Elo.
#[derive(Clone, Copy)]
pub struct Sprt(f64, f64);

impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Sprt> {
        let (low, high) = text.split_once(',').context("it needs two numbers, as in 0,20")?;
        let (low, high) = (low.trim().parse()?, high.trim().parse()?);
        ensure!(low < high, "the first number must be the lower");
        Ok(Sprt(low, high))
    }
}

#[derive(Default)]
pub struct Tally {
    sprt: Option<Sprt>,
    /// The first player's score in each round, from 0 to 1.
    rounds: Vec<f64>,
    /// For games lost, drawn and won, how many ended for each reason.
    endings: [BTreeMap<String, u32>; 3],
    thinking: [(u32, Duration); 2],
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

pub fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl Tally {
    pub fn new(sprt: Option<Sprt>) -> Tally {
        Tally { sprt, ..Tally::default() }
    }

    pub fn add(&mut self, round: &[Played]) {
        let mut half_points = 0;
        for played in round {
            let result = played.winner.map_or(1, |winner| 2 * usize::from(winner == played.side));
            half_points += result;
            *self.endings[result].entry(played.reason.clone()).or_default() += 1;
            for (total, (moves, time)) in self.thinking.iter_mut().zip(played.thinking) {
                *total = (total.0 + moves, total.1 + time);
            }
        }
        self.rounds.push(half_points as f64 / 2.0 / round.len() as f64);
    }

    fn score(&self) -> f64 {
        self.rounds.iter().sum::<f64>() / self.rounds.len() as f64
    }

    /// The variance of the score. One round won and one lost are added, so that a run of equal results
    /// does not pass for certainty.
    fn variance(&self) -> f64 {
        let (score, count) = (self.score(), self.rounds.len() as f64);
        self.rounds.iter().chain(&[0.0, 1.0]).map(|round| (round - score).powi(2)).sum::<f64>()
            / (count + 1.0)
            / count
    }

    fn interval(&self) -> (f64, f64) {
        let margin = DEVIATIONS * self.variance().sqrt();
        ((self.score() - margin).max(0.0), (self.score() + margin).min(1.0))
    }

    fn likelihood_ratio(&self) -> Option<f64> {
        let (low, high) = self.sprt.map(|Sprt(low, high)| (score_of(low), score_of(high)))?;
        Some((high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance()))
    }

    /// Whether the higher hypothesis holds, once the test has ended.
    pub fn verdict(&self) -> Option<bool> {
        self.likelihood_ratio().filter(|ratio| ratio.abs() >= BOUND).map(|ratio| ratio > 0.0)
    }

    pub fn progress(&self) -> String {
        let [lost, drawn, won] = self.endings.each_ref().map(|reasons| reasons.values().sum::<u32>());
        format!("{} games: +{won} ={drawn} -{lost}", won + drawn + lost)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, (low, high)) = (self.score(), self.interval());
        write!(
            f,
            "{}, {:.1}% (95%: {:.1} to {:.1})",
            self.progress(),
            100.0 * score,
            100.0 * low,
            100.0 * high
        )?;
        writeln!(f, ", {:+.0} Elo ({:+.0} to {:+.0})", elo_of(score), elo_of(low), elo_of(high))?;
        for (result, reasons) in
            RESULTS.iter().zip(&self.endings).rev().filter(|(_, reasons)| !reasons.is_empty())
        {
            let reasons: Vec<String> =
                reasons.iter().map(|(reason, count)| format!("{reason} {count}")).collect();
            writeln!(f, "  {result}: {}", reasons.join(", "))?;
        }
        let [first, second] =
            self.thinking.map(|(moves, time)| 1000.0 * time.as_secs_f64() / f64::from(moves.max(1)));
        let moves = f64::from(self.thinking[0].0)
            / f64::from(self.endings.iter().flat_map(BTreeMap::values).sum::<u32>());
        writeln!(f, "  {moves:.1} moves a game; {first:.1} ms a move against {second:.1}")?;
        if let Some((ratio, Sprt(low, high))) = self.likelihood_ratio().zip(self.sprt) {
            let verdict = self.verdict().map_or("undecided".into(), |higher| {
                format!("{:+} Elo accepted", if higher { high } else { low })
            });
            writeln!(f, "  SPRT: ratio {ratio:.2}, bounds ±{BOUND:.2}, {verdict}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(rounds: &[f64], times: usize) -> Tally {
        Tally { rounds: rounds.repeat(times), ..Tally::new(Some(Sprt(0.0, 20.0))) }
    }

    #[test]
    fn the_interval_is_that_of_a_coin() {
        let (low, high) = tally(&[0.0, 1.0], 50).interval();
        assert!((low - 0.402).abs() < 0.002 && (high - 0.598).abs() < 0.002);
        assert!(tally(&[1.0], 20).interval().0 < 0.95);
        assert!((elo_of(0.75) - 190.8).abs() < 0.1);
    }

    #[test]
    fn the_test_ends_only_on_enough_evidence() {
        assert_eq!(tally(&[0.5, 0.75], 3).verdict(), None);
        assert_eq!(tally(&[0.5, 0.75], 100).verdict(), Some(true));
        assert_eq!(tally(&[0.25, 0.75], 1000).verdict(), Some(false));
    }
}
