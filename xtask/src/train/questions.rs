//! Critical positions from careless games, as solved tables value them.

use std::fmt;

use anyhow::Result;
use fastrand::Rng;
use merels_engine::{Knowledge, Limits, Outcome, Search, TranspositionTable};
use merels_rules::{Game, Move, Position, Rules, Side};
use merels_tables::Tablebase;
use rayon::prelude::*;

/// The first third of placing is left out, since the opening tables hold most of it.
pub const STAGES: [&str; 4] = ["middle", "late", "moving", "ending"];
const GAMES_AT_ONCE: usize = 4000;
const LONGEST_GAME: usize = 90;
/// The nodes of a player who takes care, and the plies before either does.
const NODES: u64 = 100;
const CARELESS_PLIES: usize = 5;

/// A position that is not lost, in which at least half of the moves give something away.
pub struct Question {
    pub position: Position,
    /// Its place in [`STAGES`].
    pub stage: usize,
    pub moves: Vec<(Move, Outcome)>,
}

/// So many questions from each stage, from games between players that use no network.
pub fn draw(tables: &Tablebase, each: usize, rng: &mut Rng) -> Result<Vec<Question>> {
    let (rules, mut stages) = (tables.rules(), STAGES.map(|_| Vec::new()));
    while let Some(last) = stages.iter().rposition(|found| found.len() < each) {
        let chances = Vec::from_iter((0..GAMES_AT_ONCE).map(|_| rng.fork()));
        let mut candidates: Vec<Position> =
            chances.into_par_iter().flat_map_iter(|mut rng| candidates(rules, last, &mut rng)).collect();
        candidates.retain(|position| stage(rules, position).is_some_and(|stage| stages[stage].len() < each));
        let moves = |position: &Position| position.legal_moves(rules).into_iter();
        let children =
            candidates.iter().flat_map(|position| moves(position).map(|mv| position.play(rules, mv)));
        let mut outcomes = tables.outcomes(&children.collect::<Vec<_>>())?.into_iter().flatten();
        for position in candidates {
            let moves: Vec<_> = moves(&position).zip(outcomes.by_ref().map(|outcome| !outcome)).collect();
            let question = Question { position, stage: stage(rules, &position).expect("it was kept"), moves };
            if 2 * question.right_moves().count() <= question.moves.len() {
                stages[question.stage].push(question);
            }
        }
    }
    Ok(stages.into_iter().flat_map(|found| found.into_iter().take(each)).collect())
}

fn stage(rules: &Rules, position: &Position) -> Option<usize> {
    let third = rules.pieces() * 2 / 3;
    match position.in_hands() {
        0 => Some(2 + usize::from(Side::BOTH.into_iter().any(|side| position.material(side) <= 4))),
        hands if hands <= third => Some(1),
        hands => (hands < 2 * third).then_some(0),
    }
}

/// One position from each stage of a game, up to the `last` that is wanted.
fn candidates(rules: &Rules, last: usize, rng: &mut Rng) -> Vec<Position> {
    let (nothing, table) = (Knowledge::default(), TranspositionTable::for_nodes(100 * NODES));
    let (mut game, mut stages) = (Game::new(*rules), STAGES.map(|_| Vec::new()));
    while game.moves().len() < LONGEST_GAME && stage(rules, game.position()) <= Some(last) {
        let careless = game.moves().len() < CARELESS_PLIES || rng.u8(..4) == 0;
        let limits = if careless { Limits { lines: 16, ..Limits::nodes(0) } } else { Limits::nodes(NODES) };
        let lines = Search::unaided(&nothing, &table, &game, &|| false).run(limits, &mut |_| {}).lines;
        let Some(line) = rng.choice(lines) else { break };
        if let Some(stage) = stage(rules, game.position()) {
            stages[stage].push(*game.position());
        }
        game.play(line.moves[0]).expect("the move is legal");
    }
    stages.into_iter().filter_map(|positions| rng.choice(positions)).collect()
}

impl Question {
    pub const HEADER: &str = "stage\tposition\tvalue\tmoves_that_keep_it";

    pub fn value(&self) -> Outcome {
        self.moves.iter().map(|&(_, outcome)| outcome).max().unwrap_or(Outcome::Loss)
    }

    fn right_moves(&self) -> impl Iterator<Item = Move> {
        let value = self.value();
        self.moves.iter().filter(move |(_, outcome)| *outcome == value).map(|&(mv, _)| mv)
    }
}

/// A row under [`Question::HEADER`].
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves: Vec<String> = self.right_moves().map(|mv| mv.to_string()).collect();
        let value = if self.value() == Outcome::Win { 'W' } else { 'D' };
        write!(f, "{}\t{}\t{value}\t{}", STAGES[self.stage], self.position, moves.join(" "))
    }
}
