//! What players of a given strength go on to score from a position, as learnt from games between the ladder's opponents.

use std::sync::LazyLock;

use merels_engine::{Chances, Knowledge, Limits, PrincipalVariation, Search, TranspositionTable};
use merels_rules::{Diagonals, Game, PlacingMill, Position, Remake, Rules, Side};

use super::{Perceptron, Strength, Tactics};
use crate::Coach;

/// The number of things about a position from which its practical chances are told.
pub const CHANCE_INPUTS: usize = 16 + 2 * SIDE_INPUTS;
const SIDE_INPUTS: usize = 12;

static NETWORK: LazyLock<Perceptron<CHANCE_INPUTS>> =
    LazyLock::new(|| Perceptron::from_bytes(include_bytes!("../../../../data/practical/chances.bin")));

/// Each legal move with its static evaluation, the best first.
pub(super) fn glance(knowledge: &Knowledge, rules: &Rules, position: &Position) -> Vec<PrincipalVariation> {
    let (game, table) = (Game::from_position(*rules, *position), TranspositionTable::for_nodes(1));
    let limits = Limits { nodes: 1, depth: 1, lines: usize::MAX };
    let mut search = Search::unaided(knowledge, &table, &game, &|| false);
    search.consult_openings(knowledge);
    search.run(limits, &mut |_| {}).lines
}

/// Brings a number of any size to between -1 and 1.
fn squash(value: f32, half: f32) -> f32 {
    value / (half + value.abs())
}

fn side_inputs(rules: &Rules, position: &Position, side: Side) -> [f32; SIDE_INPUTS] {
    let (board, own) = (rules.board(), position.pieces(side));
    let (threats, forks) = (position.threats(rules, side).len(), position.forks(rules, side).len());
    let open = |pieces| {
        board
            .lines()
            .filter(|&line| (line & position.pieces(!side)).is_empty() && (line & own).len() == pieces)
            .count() as f32
    };
    let mills = board.in_mills(own);
    [
        f32::from(position.material(side)) / 12.0,
        f32::from(position.hand(side)) / 12.0,
        f32::from(threats > 0),
        f32::from(threats > 1),
        squash(forks.into(), 1.0),
        squash(position.room(rules, side).into(), 3.0),
        open(1) / 6.0,
        open(2) / 2.0,
        f32::from(mills.len()) / 6.0,
        f32::from((mills & board.neighbours(position.empty())).len()) / 3.0,
        f32::from(position.flies(rules, side)),
        f32::from((own & merels_rules::PointSet::CORNERS).len()) / 6.0,
    ]
}

/// What the network is told of a position in which the game goes on, from the view of its side to move.
pub fn chance_inputs(
    knowledge: &Knowledge,
    rules: &Rules,
    position: &Position,
    strength: Strength,
) -> [f32; CHANCE_INPUTS] {
    let (us, moves) = (position.turn(), glance(knowledge, rules, position));
    let lead = |line: &PrincipalVariation| {
        let Chances { win, loss, .. } = line.evaluation.chances();
        (f32::from(win) - f32::from(loss)) / 1000.0
    };
    let mean = |of: &dyn Fn(&PrincipalVariation) -> f32| {
        moves.iter().map(of).sum::<f32>() / moves.len().max(1) as f32
    };
    let (best, score) = moves.first().map_or((0.0, 0.0), |best| (lead(best), best.score as f32));
    let material = f32::from(position.material(us)) - f32::from(position.material(!us));
    let [near, far] =
        [Tactics::near(rules), Tactics::far(rules)].map(|tactics| tactics.gain(position) as f32);
    let common = [
        strength.share(),
        best,
        squash(score, 300.0),
        squash(score, 1500.0),
        mean(&lead),
        mean(&|line| squash(line.score as f32, 800.0)),
        mean(&|line| f32::from(lead(line) > best - 0.3)),
        material / 3.0,
        squash(material + near, 2.0),
        squash(material + far, 2.0),
        squash(near, 1.0),
        squash(far, 1.0),
        f32::from(position.is_placing()),
        f32::from(rules.diagonals == Diagonals::Mills),
        f32::from(rules.placing_mill == PlacingMill::Again),
        f32::from(rules.remake == Remake::Free),
    ];
    let mut inputs =
        common.into_iter().chain([us, !us].into_iter().flat_map(|side| side_inputs(rules, position, side)));
    std::array::from_fn(|_| inputs.next().unwrap_or_default())
}

impl Coach<'_> {
    /// The score, from 0 to 1, that `side` can expect from a position between players of this strength.
    pub fn chance(&self, rules: &Rules, position: &Position, side: Side, strength: Strength) -> f32 {
        if let Some(ending) = position.ending(rules) {
            return ending.winner.map_or(0.5, |winner| f32::from(winner == side));
        }
        let movers = NETWORK.predict(&chance_inputs(self.knowledge, rules, position, strength));
        if position.turn() == side { movers } else { 1.0 - movers }
    }
}
