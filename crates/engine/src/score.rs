//! The scale on which the search compares positions.

/// How good a position is for one side, in hundredths of a unit of log-odds: 0 is level, at 400 a win is as
/// likely as not, and each 100 more multiplies its odds by e. Forced results lie beyond every estimate.
pub type Score = i32;

/// Where a win becomes as likely as not.
pub const WIN_LINE: Score = 400;
/// The highest estimate.
pub const MOST_ESTIMATED: Score = 4000;
/// A game that is already won. A win in `n` plies scores `n` less.
pub const WON: Score = 30_000;
/// More than any score.
pub const INFINITE: Score = WON + 1;

/// Whether the score stands for a forced win or loss.
#[inline]
pub fn is_forced(score: Score) -> bool {
    score.abs() > WON - 1000
}

/// Recounts a forced result from a position `plies` later in the line.
#[inline]
pub fn seen_later(score: Score, plies: i32) -> Score {
    if is_forced(score) { score + score.signum() * plies } else { score }
}
