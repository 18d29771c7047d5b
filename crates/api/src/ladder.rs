//! Where a player stands against the computer's opponents.

use merels_engine::{Level, Opponent};
use merels_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use ts_rs::TS;

/// How far an opponent's rating may be out, since it was measured against other opponents and not people.
const OPPONENTS_DEVIATION: f64 = 60.0;
/// A rating that may be out by more than this is provisional.
const SETTLED_DEVIATION: f64 = 130.0;
const LOWEST_RATING: f64 = 100.0;

/// A finished game against an opponent.
#[derive(Deserialize, TS)]
pub struct LadderGame {
    pub opponent: Opponent,
    /// The player's side, and what the game came to for them.
    pub side: Side,
    pub outcome: Outcome,
    pub helped: bool,
}

#[derive(Serialize, TS)]
pub struct Ladder {
    /// The weakest first.
    pub rungs: Vec<Rung>,
    /// By Glicko-2, once there is a game without help.
    pub rating: Option<u16>,
    pub provisional: bool,
    /// Whom to play next.
    pub next: Opponent,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rung {
    pub opponent: Opponent,
    pub level: Option<u8>,
    pub rating: u16,
    /// One for a win, two for a win without help, and three for such a win with each side.
    pub stars: u8,
    /// Whether it is strong enough to profit from a start that is won for it.
    pub is_upper: bool,
}

/// The ladder after these games, the earliest first.
pub fn after(games: &[LadderGame]) -> Ladder {
    let rung = |&opponent: &Opponent| Rung {
        opponent,
        level: opponent.level().map(Level::number),
        rating: opponent.rating(),
        stars: stars(games, opponent),
        is_upper: opponent.uses_knowledge(),
    };
    let rating = rating(games);
    Ladder {
        rungs: Opponent::ALL.iter().map(rung).collect(),
        rating: rating.map(|player| player.rating.round() as u16),
        provisional: rating.is_none_or(|player| player.deviation > SETTLED_DEVIATION),
        next: Opponent::ALL[next(games, rating)],
    }
}

fn wins(games: &[LadderGame]) -> impl Iterator<Item = &LadderGame> + Clone {
    games.iter().filter(|game| game.outcome == Outcome::Win)
}

fn stars(games: &[LadderGame], opponent: Opponent) -> u8 {
    let wins = wins(games).filter(|game| game.opponent == opponent);
    let unaided = |side| u8::from(wins.clone().any(|game| !game.helped && game.side == side));
    u8::from(wins.clone().next().is_some()) + unaided(Side::White) + unaided(Side::Black)
}

/// A newcomer is taken to be as strong as the first opponent.
fn rating(games: &[LadderGame]) -> Option<Glicko2Rating> {
    games.iter().filter(|game| !game.helped).fold(None, |before, game| {
        let rated = |rating| Glicko2Rating { rating, ..Glicko2Rating::new() };
        let opponent =
            Glicko2Rating { deviation: OPPONENTS_DEVIATION, ..rated(game.opponent.rating().into()) };
        let outcome = match game.outcome {
            Outcome::Win => Outcomes::WIN,
            Outcome::Draw => Outcomes::DRAW,
            Outcome::Loss => Outcomes::LOSS,
        };
        let (after, _) = glicko2(
            &before.unwrap_or(rated(Opponent::ALL[0].rating().into())),
            &opponent,
            &outcome,
            &Glicko2Config::new(),
        );
        Some(Glicko2Rating { rating: after.rating.max(LOWEST_RATING), ..after })
    })
}

/// The strongest rung that the rating matches. A win leads up at least one, and a loss never up and, among those
/// that have been beaten, down at most one.
fn next(games: &[LadderGame], rating: Option<Glicko2Rating>) -> usize {
    let Some(last) = games.last() else { return 0 };
    let is_match =
        |opponent: &Opponent| rating.is_some_and(|player| player.rating >= opponent.rating().into());
    let matched = Opponent::ALL.iter().rposition(is_match).unwrap_or(0);
    let (played, beaten) = (last.opponent as usize, wins(games).map(|game| game.opponent as usize).max());
    match last.outcome {
        Outcome::Win => matched.max(played + 1).min(Opponent::ALL.len() - 1),
        Outcome::Draw => played,
        Outcome::Loss => matched.min(played).max(beaten.unwrap_or(0).min(played.saturating_sub(1))),
    }
}
