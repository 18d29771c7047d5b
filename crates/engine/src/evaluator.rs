//! The one place where the search asks what a position is worth.

use merels_rules::{Position, Rules};

use crate::{
    Knowledge, handmade,
    score::{MOST_ESTIMATED, Score},
};

/// Estimates positions under one rule set.
pub(crate) struct Evaluator<'a> {
    _knowledge: &'a Knowledge,
    rules: Rules,
}

impl<'a> Evaluator<'a> {
    pub fn new(knowledge: &'a Knowledge, rules: &Rules) -> Self {
        Evaluator { _knowledge: knowledge, rules: *rules }
    }

    /// The worth of `position`, which follows `parent`, to its side to move.
    pub fn evaluate(&mut self, _parent: &Position, position: &Position) -> Score {
        handmade::evaluate(position, &self.rules).clamp(-MOST_ESTIMATED, MOST_ESTIMATED)
    }
}
