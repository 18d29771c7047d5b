//! The form of data/lessons.json, which `docs/learning.md` describes.

use std::collections::BTreeMap;

use merels_rules::{Move, Outcome, Point, Rules};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Lesson {
    pub id: String,
    #[serde(default)]
    pub rules: Rules,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub start: Option<String>,
    /// Played before the learner's first turn.
    #[serde(default)]
    pub moves: Vec<Move>,
    pub turns: Vec<Turn>,
    /// How the game has ended once the step is done.
    pub ends: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub id: String,
    /// The moves that are accepted, each with its reply.
    pub right: BTreeMap<String, Option<Move>>,
    /// Wrong moves that have an answer of their own.
    #[serde(default)]
    pub wrong: BTreeMap<String, String>,
    /// For words on a wrong move that name Black's answer, the points on which it lands.
    #[serde(default)]
    pub answers: BTreeMap<String, Vec<Point>>,
    pub claim: Option<Claim>,
    /// The refusal that the learner is asked to meet.
    #[serde(rename = "refusal")]
    _refusal: Option<String>,
    /// Points that the page rings.
    #[serde(default, rename = "marks")]
    _marks: Vec<Point>,
}

/// Each right move has the outcome `right`, and no other does better than `others`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub right: Outcome,
    pub others: Outcome,
}

/// The entry for a move: its own, else that of its step with any capture, else `*`.
pub fn entry<T>(entries: &BTreeMap<String, T>, mv: Move) -> Option<(&String, &T)> {
    [&mv.to_string(), &mv.step().to_string(), "*"].into_iter().find_map(|key| entries.get_key_value(key))
}
