//! The one place where the search asks what a position is worth.

use fearless_simd::dispatch;
use merels_rules::{Position, Rules};

use crate::{
    Knowledge,
    coverage::{self, Coverage},
    handmade,
    network::{Accumulator, Network},
    score::{MOST_ESTIMATED, Score},
};

/// Estimates positions under one rule set.
pub(crate) struct Evaluator<'a> {
    rules: Rules,
    vectors: fearless_simd::Level,
    networks: Vec<Usable<'a>>,
}

/// A network that serves the rules.
struct Usable<'a> {
    network: &'a Network,
    coverage: Coverage,
    /// One for either side to move, once it has been used.
    accumulators: [Option<Accumulator>; 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(knowledge: &'a Knowledge, rules: &Rules) -> Self {
        let usable = |network: &'a Network| {
            let coverage = coverage::of_network(&network.rules, rules)?;
            Some(Usable { network, coverage, accumulators: [None, None] })
        };
        let networks = knowledge.networks.iter().filter_map(usable).collect();
        Evaluator { rules: *rules, vectors: fearless_simd::Level::new(), networks }
    }

    pub fn has_network_for(&self, position: &Position) -> bool {
        self.networks.iter().any(|usable| usable.knows(position))
    }

    /// The worth of `position`, which follows `parent`, to its side to move.
    pub fn evaluate(&mut self, parent: &Position, position: &Position) -> Score {
        let rules = &self.rules;
        let score = match self.networks.iter_mut().find(|usable| usable.knows(position)) {
            Some(Usable { network, accumulators, .. }) => {
                let base =
                    accumulators[position.turn() as usize].get_or_insert_with(|| network.accumulator());
                dispatch!(self.vectors, simd => network.evaluate(simd, base, parent, position, rules))
            }
            None => handmade::evaluate(position, rules),
        };
        score.clamp(-MOST_ESTIMATED, MOST_ESTIMATED)
    }
}

impl Usable<'_> {
    /// Whether the network was trained on positions like this one.
    #[inline]
    fn knows(&self, position: &Position) -> bool {
        self.network.stage.holds(position) && (self.coverage == Coverage::Whole || !position.is_placing())
    }
}
