//! Finishing a won game.
//!
//! A *goal* is a won position from which no repetition already played can matter: the game is over, a piece has
//! been placed or taken, or the plies left are fewer than those of any position that has stood twice. With no such
//! position every winning move is a goal. Otherwise the won positions around the game are laid out as a graph,
//! ever wider, until a goal can be forced in it.

use std::cmp::Reverse;

use merels_rules::{Game, Move, Position, Rules};
use rustc_hash::FxHashMap;

use crate::{Error, MoveValue, Outcome, Prober};

/// The most positions in the graph, which bounds the time of a move.
const MOST_POSITIONS: usize = 60_000;

/// Only so many of the winner's quickest moves go into the graph.
const QUICKEST: usize = 2;

/// The best of `moves`, which all win by the tables, and any that the tables cannot tell from it.
pub(crate) fn choose(prober: &mut Prober, game: &Game, moves: &[MoveValue]) -> Result<Vec<Move>, Error> {
    let (rules, root) = (game.rules(), game.position());
    let distances = match prober.value(root)?.plies() {
        Some(_) => Graph::new(prober, game)?.distances_after(prober, moves)?,
        None => moves.iter().map(|valued| valued.mv.capture.map(|_| 0)).collect(),
    };
    let rank = |(&MoveValue { mv, value }, distance): (&MoveValue, Option<u32>)| {
        let after = root.play(rules, mv);
        let allows_draw =
            after.legal_moves(rules).iter().any(|&reply| game.would_repeat(&after.play(rules, reply)));
        ((distance.unwrap_or(u32::MAX), allows_draw, Reverse(value)), mv)
    };
    let ranked: Vec<_> = moves.iter().zip(distances).map(rank).collect();
    let best = ranked.iter().map(|&(rank, _)| rank).min();
    Ok(ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, mv)| mv).collect())
}

struct Node {
    position: Position,
    /// The nodes with a move to this one.
    parents: Vec<usize>,
    /// How many of its moves must lead towards a goal: one of the winner's, or all of the loser's.
    needed: u32,
}

/// The node that stands for every goal, and the one for every draw by repetition.
const GOAL: usize = 0;
const DRAWN: usize = 1;

struct Graph<'a> {
    game: &'a Game,
    rules: &'a Rules,
    /// A win in fewer plies than this meets no position that has stood twice.
    safe_below: Option<u16>,
    nodes: Vec<Node>,
    by_key: FxHashMap<u64, usize>,
    /// The nodes before this one have their moves in the graph.
    expanded: usize,
}

impl<'a> Graph<'a> {
    fn new(prober: &mut Prober, game: &'a Game) -> Result<Graph<'a>, Error> {
        let root = game.position();
        let mut safe_below = Some(u16::MAX);
        let since_capture =
            game.positions().iter().rev().take_while(|seen| seen.empty().len() == root.empty().len());
        for seen in since_capture.filter(|seen| game.would_repeat(seen)) {
            if prober.wins(root.turn(), seen)? {
                safe_below = safe_below.min(prober.value(seen)?.plies());
            }
        }
        let nodes = [0, u32::MAX].map(|needed| Node { position: *root, parents: Vec::new(), needed }).into();
        Ok(Graph { game, rules: game.rules(), safe_below, nodes, by_key: FxHashMap::default(), expanded: 2 })
    }

    /// For each winning move from the game's position, the plies in which a goal can then be forced.
    fn distances_after(
        mut self,
        prober: &mut Prober,
        moves: &[MoveValue],
    ) -> Result<Vec<Option<u32>>, Error> {
        let root = self.game.position();
        let nodes: Vec<usize> =
            moves.iter().map(|valued| self.reach(prober, root, valued.mv)).collect::<Result<_, _>>()?;
        let mut depth = 0;
        loop {
            let all = self.distances();
            let distances: Vec<Option<u32>> = nodes.iter().map(|&node| all[node]).collect();
            // A way that is longer than the graph is deep may not be the shortest, and could lead in circles.
            if distances.iter().flatten().any(|&plies| plies <= depth) || !self.widen(prober)? {
                return Ok(distances);
            }
            depth += 1;
        }
    }

    /// The node after a move that leads to a won position.
    fn reach(&mut self, prober: &mut Prober, from: &Position, mv: Move) -> Result<usize, Error> {
        let position = from.play(self.rules, mv);
        if let Some(&node) = self.by_key.get(&position.key()) {
            return Ok(node);
        }
        if mv.from.is_none() || mv.capture.is_some() || position.ending(self.rules).is_some() {
            return Ok(GOAL);
        }
        if self.game.would_repeat(&position) {
            return Ok(DRAWN);
        }
        let winners_turn = position.turn() == self.game.position().turn();
        let outcome = if winners_turn { Outcome::Win } else { Outcome::Loss };
        if prober.with_plies(&position, outcome)?.plies() < self.safe_below {
            return Ok(GOAL);
        }
        let needed = if winners_turn { 1 } else { position.count_moves(self.rules) };
        self.by_key.insert(position.key(), self.nodes.len());
        self.nodes.push(Node { position, parents: Vec::new(), needed });
        Ok(self.nodes.len() - 1)
    }

    /// The moves that go into the graph: all of the loser's, and the winner's that keep the win.
    fn moves(&self, prober: &mut Prober, position: &Position) -> Result<Vec<Move>, Error> {
        let (winner, legal) = (self.game.position().turn(), position.legal_moves(self.rules));
        if position.turn() != winner {
            return Ok(legal);
        }
        let mut winning = Vec::new();
        for mv in legal {
            let after = position.play(self.rules, mv);
            let known = self.by_key.contains_key(&after.key());
            if known || (!self.game.would_repeat(&after) && prober.wins(winner, &after)?) {
                if mv.capture.is_some() {
                    return Ok(vec![mv]);
                }
                winning.push((prober.with_plies(&after, Outcome::Loss)?.plies(), mv));
            }
        }
        winning.sort();
        Ok(winning.into_iter().take(QUICKEST).map(|(_, mv)| mv).collect())
    }

    /// Adds one more ply to the graph, if there is one and room for it.
    fn widen(&mut self, prober: &mut Prober) -> Result<bool, Error> {
        let (first, frontier) = (self.expanded, self.nodes.len());
        while self.expanded < frontier && self.nodes.len() < MOST_POSITIONS {
            let position = self.nodes[self.expanded].position;
            for mv in self.moves(prober, &position)? {
                let child = self.reach(prober, &position, mv)?;
                self.nodes[child].parents.push(self.expanded);
            }
            self.expanded += 1;
        }
        Ok(self.expanded > first)
    }

    /// For each node, the plies in which a goal can be forced within the graph.
    fn distances(&self) -> Vec<Option<u32>> {
        let mut needed: Vec<u32> = self.nodes.iter().map(|node| node.needed).collect();
        let mut distances = vec![None; self.nodes.len()];
        let mut queue = std::collections::VecDeque::from([(GOAL, 0)]);
        while let Some((node, distance)) = queue.pop_front() {
            distances[node] = Some(distance);
            for &parent in &self.nodes[node].parents {
                if needed[parent] == 1 {
                    queue.push_back((parent, distance + 1));
                }
                needed[parent] = needed[parent].saturating_sub(1);
            }
        }
        distances
    }
}
