//! What the lobby's socket tells.

use merels_rules::{BySide, Move, Preset, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Terms;

/// A rating as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rating {
    pub value: u16,
    /// Whether it rests on too few games to be trusted.
    pub provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PresetRating {
    pub preset: Preset,
    pub rating: Rating,
    pub games: u32,
}

/// A player as others see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Member {
    pub id: String,
    pub name: Option<String>,
    pub barred: bool,
}

/// A player as they see themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Me {
    #[serde(flatten)]
    pub member: Member,
    pub ratings: Vec<PresetRating>,
    /// The latest that they play in or organise.
    pub tournaments: Vec<Listing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Lobby {
    /// How many have the page open, and some of those that have names.
    pub people: usize,
    pub here: Vec<Member>,
    pub challenges: Vec<Challenge>,
    pub games: Vec<Glimpse>,
    pub tournaments: Vec<Listing>,
}

/// Someone who waits for an opponent.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Challenge {
    pub id: String,
    pub player: Option<String>,
    pub name: Option<String>,
    pub rating: Option<Rating>,
    #[serde(flatten)]
    pub terms: Terms,
}

/// Enough of a game for a small picture.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Glimpse {
    pub id: String,
    pub rules: Rules,
    pub names: BySide<Option<String>>,
    pub moves: Vec<Move>,
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Listing {
    pub id: String,
    pub name: String,
    #[serde(flatten)]
    pub terms: Terms,
    /// In seconds since 1970.
    #[ts(as = "Option<u32>")]
    pub starts: Option<i64>,
    pub entrants: u32,
    /// How many rounds have begun.
    pub round: u32,
    pub over: bool,
}
