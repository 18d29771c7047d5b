//! The one place where the search asks what a position is worth.

use fearless_simd::dispatch;
use merels_rules::{Position, Rules};

use crate::{
    Knowledge, handmade,
    network::{Accumulator, FEWEST_PIECES, Network},
    score::{MOST_ESTIMATED, Score},
};

/// Estimates positions under one rule set.
pub(crate) struct Evaluator<'a> {
    rules: Rules,
    vectors: fearless_simd::Level,
    /// The networks for this board, each with an accumulator for either side to move once it has been used.
    networks: Vec<(&'a Network, [Option<Accumulator>; 2])>,
}

impl<'a> Evaluator<'a> {
    pub fn new(knowledge: &'a Knowledge, rules: &Rules) -> Self {
        let suits = |network: &&Network| network.rules.diagonals == rules.diagonals;
        let networks =
            knowledge.networks.iter().filter(suits).map(|network| (network, [None, None])).collect();
        Evaluator { rules: *rules, vectors: fearless_simd::Level::new(), networks }
    }

    pub fn has_network_for(&self, position: &Position) -> bool {
        self.networks.iter().any(|(network, _)| knows(network, position, &self.rules))
    }

    /// The worth of `position`, which follows `parent`, to its side to move.
    pub fn evaluate(&mut self, parent: &Position, position: &Position) -> Score {
        let rules = &self.rules;
        let score = match self.networks.iter_mut().find(|(network, _)| knows(network, position, rules)) {
            Some((network, accumulators)) => {
                let base =
                    accumulators[position.turn() as usize].get_or_insert_with(|| network.accumulator());
                dispatch!(self.vectors, simd => network.evaluate(simd, base, parent, position, rules))
            }
            None => handmade::evaluate(position, rules),
        };
        score.clamp(-MOST_ESTIMATED, MOST_ESTIMATED)
    }
}

/// Whether the network was taught on positions like this one.
#[inline]
fn knows(network: &Network, position: &Position, rules: &Rules) -> bool {
    let taught = &network.rules;
    let places_alike = taught.placing_mill == rules.placing_mill
        && (FEWEST_PIECES..=taught.pieces()).contains(&rules.pieces());
    network.stage.holds(position) && (places_alike || !position.is_placing())
}
