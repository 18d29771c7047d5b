//! Labels for placing under rules that the solver refuses: each position gets the result of playing on from it.

use fastrand::Rng;
use merels_engine::{Knowledge, Limits, Outcome, PrincipalVariation, Score, Search, TranspositionTable};
use merels_rules::{Game, Position, Rules};
use merels_tables::Value;

/// The nodes for a move that is played in earnest, and for judging the position in which placing ends.
const NODES: u64 = 100;
const JUDGE_NODES: u64 = 300;
/// How much a move may be overrated on the way to the first labelled position.
const NOISES: [Score; 3] = [300, 900, 5000];

/// About `count` positions with pieces in hand, each with its worth to the side to move.
pub fn labelled(teacher: &Knowledge, rules: &Rules, count: usize, rng: &mut Rng) -> Vec<(Position, Value)> {
    let (mut found, table) = (Vec::new(), TranspositionTable::for_nodes(100 * NODES));
    let best = |game: &Game, nodes, bonus: &mut dyn FnMut() -> Score| -> Option<PrincipalVariation> {
        let mut search = Search::unaided(teacher, &table, game, &|| false);
        table.age();
        search.favour(|_| bonus());
        search.run(Limits::nodes(nodes), &mut |_| {}).lines.pop()
    };
    while found.len() < count {
        let (mut game, careless) = (Game::new(*rules), rng.usize(4..2 * usize::from(rules.pieces()) - 2));
        let noise = NOISES[rng.usize(..NOISES.len())];
        while game.position().is_placing() {
            let (nodes, noise) = if game.moves().len() < careless { (0, noise) } else { (NODES, 1) };
            let line = best(&game, nodes, &mut || rng.i32(0..noise)).expect("placing goes on");
            game.play(line.moves[0]).expect("the move is legal");
        }
        let last = game.position().turn();
        let outcome = best(&game, JUDGE_NODES, &mut || 0)
            .map_or(Outcome::Loss, |line| line.evaluation.chances().likeliest());
        found.extend(game.positions()[careless..game.moves().len()].iter().map(|&position| {
            let value = match if position.turn() == last { outcome } else { !outcome } {
                Outcome::Win => Value::Win(None),
                Outcome::Draw => Value::Draw,
                Outcome::Loss => Value::Loss(None),
            };
            (position, value)
        }));
    }
    found
}
