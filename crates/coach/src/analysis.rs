//! Valuing moves, from the engine and from solved tables where there are any.

use std::cmp::Reverse;

use merels_engine::{Endings, Knowledge, Limits, Search, TranspositionTable};
use merels_rules::{Game, Move, Position, Rules};
use serde::Serialize;
use ts_rs::TS;

use crate::{Evaluation, Variation};

/// How many of the best lines are followed through the tables. The others show their first move alone.
const FOLLOWED_LINES: usize = 5;
/// How far they are followed, in plies.
const FOLLOWED_PLIES: usize = 16;

/// Solved tables.
pub trait Oracle: Send + Sync {
    /// The proved result of a position in which the game is not over, if the tables cover it.
    fn evaluation(&self, rules: &Rules, position: &Position) -> Option<Evaluation>;
}

/// Analyses positions and reviews games. It costs nothing to make and keeps nothing between calls.
#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub(crate) knowledge: &'a Knowledge,
    pub(crate) tables: Option<&'a dyn Oracle>,
    pub(crate) stop: &'a dyn Fn() -> bool,
}

/// What a position and its moves are worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Analysis {
    /// The result from here.
    #[serde(rename = "prospect")]
    pub evaluation: Evaluation,
    /// The best moves first; none once the game is over.
    pub lines: Vec<Variation>,
    /// The iterations that the search completed.
    pub depth: u8,
}

impl<'a> Coach<'a> {
    /// A coach with no solved tables.
    pub fn new(knowledge: &'a Knowledge) -> Self {
        Coach { knowledge, tables: None, stop: &|| false }
    }

    /// This coach, taking its values from `tables` wherever they reach.
    #[must_use]
    pub fn with_tables(self, tables: Option<&'a dyn Oracle>) -> Self {
        Coach { tables, ..self }
    }

    /// This coach, asking `stop` every few hundred nodes whether to answer at once with what it has.
    #[must_use]
    pub fn stopping(self, stop: &'a dyn Fn() -> bool) -> Self {
        Coach { stop, ..self }
    }

    /// The best `lines` moves, or all if there are fewer, from a search of about `nodes` nodes.
    pub fn analyse(&self, game: &Game, nodes: u64, lines: usize) -> Analysis {
        let limits = Limits { lines, ..Limits::nodes(nodes) };
        let (lines, depth) = self.lines(game, &game.legal_moves(), limits);
        let evaluation = match lines.first() {
            Some(best) => self.evaluation(game, best.evaluation),
            None => final_evaluation(game.ending().and_then(|ending| ending.winner)),
        };
        Analysis { evaluation, lines, depth }
    }

    /// The best of `moves`, if there is one.
    pub(crate) fn best_of(&self, game: &Game, moves: &[Move], nodes: u64) -> Option<Variation> {
        self.lines(game, moves, Limits::nodes(nodes)).0.into_iter().next()
    }

    /// The result of the current position, whose best move seems to lead to `best`. A move that is proved to draw
    /// does not prove that no other wins.
    pub(crate) fn evaluation(&self, game: &Game, best: Evaluation) -> Evaluation {
        let (rules, position) = (game.rules(), game.position());
        if matches!(best, Evaluation::Proved { winner: Some(_), .. }) {
            return best;
        }
        let ending = || Endings::are_within(position, 0).then(|| Endings::of(rules))??.value(position);
        let known = self.knowledge.solved(rules, position).or_else(|| Some(ending()?.outcome));
        match known
            .map(|outcome| Evaluation::proved(position.turn(), outcome, None))
            .or_else(|| self.tables?.evaluation(rules, position))
        {
            Some(proved) if !best.is_proved() || proved == best => proved,
            _ if best.is_proved() => Evaluation::Estimated { white: 0, black: 0 },
            _ => best,
        }
    }

    fn lines(&self, game: &Game, moves: &[Move], limits: Limits) -> (Vec<Variation>, u8) {
        let side = game.position().turn();
        let Some(proved) = self.solve(game, moves) else { return self.search(game, moves, limits) };
        let (mut lines, depth) = self.search(game, moves, Limits { lines: usize::MAX, ..limits });
        for line in &mut lines {
            let tabled =
                moves.iter().zip(&proved).find(|(mv, _)| **mv == line.moves[0]).map(|(_, &proved)| proved);
            line.evaluation = match (tabled, line.evaluation) {
                (
                    Some(Evaluation::Proved { winner, plies: None }),
                    forced @ Evaluation::Proved { winner: found, .. },
                ) if winner == found => forced,
                (tabled, searched) => tabled.unwrap_or(searched),
            };
        }
        lines.sort_by_key(|line| Reverse(line.evaluation.rank(side)));
        lines.truncate(limits.lines.max(1));
        for (index, line) in lines.iter_mut().enumerate() {
            let plies = if index < FOLLOWED_LINES { FOLLOWED_PLIES } else { 1 };
            line.moves = self.follow(game, &line.moves, plies);
        }
        (lines, depth)
    }

    fn search(&self, game: &Game, moves: &[Move], limits: Limits) -> (Vec<Variation>, u8) {
        if moves.is_empty() {
            return (Vec::new(), 0);
        }
        let table = TranspositionTable::for_nodes(limits.nodes);
        let mut search = Search::new(self.knowledge, &table, game, self.stop);
        search.only(moves);
        let found = search.run(limits, &mut |_| {});
        (
            found.lines.into_iter().map(|line| Variation::of_engine(game.position().turn(), line)).collect(),
            found.depth,
        )
    }

    /// The proved result of each move, if the tables have them all.
    fn solve(&self, game: &Game, moves: &[Move]) -> Option<Vec<Evaluation>> {
        self.tables?;
        let after = moves.iter().map(|&mv| game.position().play(game.rules(), mv));
        after
            .map(|after| {
                Some(if game.would_repeat(&after) {
                    final_evaluation(None)
                } else {
                    self.probe(game.rules(), &after)?.earlier()
                })
            })
            .collect()
    }

    fn probe(&self, rules: &Rules, position: &Position) -> Option<Evaluation> {
        match position.ending(rules) {
            Some(ending) => Some(final_evaluation(ending.winner)),
            None => self.tables?.evaluation(rules, position),
        }
    }

    /// The engine's line as far as the tables agree with it, and then theirs where they know the quickest way.
    fn follow(&self, game: &Game, searched: &[Move], plies: usize) -> Vec<Move> {
        let rules = game.rules();
        let (mut moves, mut position) = (vec![searched[0]], game.position().play(rules, searched[0]));
        while moves.len() < plies
            && let Some(evaluation) = self.probe(rules, &position)
        {
            let expected = searched.get(moves.len()).copied().filter(|_| searched.starts_with(&moves));
            let timed = matches!(evaluation, Evaluation::Proved { plies: Some(_), .. });
            let keeps = |&mv: &Move| match (self.probe(rules, &position.play(rules, mv)), position.turn()) {
                (Some(after), _) if timed => after.earlier() == evaluation,
                (after, side) => after.is_some_and(|after| after.outcome(side) == evaluation.outcome(side)),
            };
            let others = if timed { position.legal_moves(rules) } else { Vec::new() };
            let Some(mv) = expected.into_iter().chain(others).find(keeps) else { break };
            moves.push(mv);
            position = position.play(rules, mv);
        }
        moves
    }
}

/// The result of a game that is over.
fn final_evaluation(winner: Option<merels_rules::Side>) -> Evaluation {
    Evaluation::Proved { winner, plies: winner.map(|_| 0) }
}
