//! Static evaluation: the one place where the search asks how good a position is.

use fearless_simd::dispatch;
use merels_rules::{Position, Rules};

use crate::{
    DataFile, Knowledge, hand_crafted,
    nnue::{Accumulator, Nnue},
    score::{MOST_ESTIMATED, Score},
};

/// Estimates positions under one rule set.
pub(crate) struct Evaluator<'a> {
    rules: Rules,
    vectors: fearless_simd::Level,
    /// The networks that serve the rules, each with an accumulator for either side to move once it has been used.
    networks: Vec<(&'a Nnue, [Option<Accumulator>; 2])>,
}

impl<'a> Evaluator<'a> {
    pub fn new(knowledge: &'a Knowledge, rules: &Rules) -> Self {
        let files: Vec<_> = DataFile::serving(rules).collect();
        let serves = |nnue: &&Nnue| files.iter().any(|file| file.holds_network(&nnue.rules, nnue.stage));
        let networks = knowledge.networks.iter().filter(serves).map(|nnue| (nnue, [None, None])).collect();
        Evaluator { rules: *rules, vectors: fearless_simd::Level::new(), networks }
    }

    pub fn has_network_for(&self, position: &Position) -> bool {
        self.networks.iter().any(|(nnue, _)| nnue.stage.holds(position))
    }

    /// The score of `position`, which follows `parent`, for its side to move.
    pub fn evaluate(&mut self, parent: &Position, position: &Position) -> Score {
        let rules = &self.rules;
        let score = match self.networks.iter_mut().find(|(nnue, _)| nnue.stage.holds(position)) {
            Some((nnue, accumulators)) => {
                let base = accumulators[position.turn() as usize].get_or_insert_with(|| nnue.accumulator());
                dispatch!(self.vectors, simd => nnue.evaluate(simd, base, parent, position, rules))
            }
            None => hand_crafted::evaluate(position, rules),
        };
        score.clamp(-MOST_ESTIMATED, MOST_ESTIMATED)
    }
}
