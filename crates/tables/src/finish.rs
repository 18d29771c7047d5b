//! Finishing a won game.
//!
//! A *goal* is a won position from which no repetition already played can matter: the game is over, a piece has been
//! placed or taken, or the tables give a distance that is less than that of any position that has stood twice. Where no
//! move reaches one at once, a proof-number search among the won positions finds a way to force one.
//!
//! Such a way never comes back to a position, so what is left of it is still a way after each move. In tables with no
//! distances, the way through a long win would be too large to find. There the lateness stands for the distance, until
//! the win is a quick one.

use merels_rules::{Ban, Game, Move, Position, Rules, Side};
use rustc_hash::FxHashMap;

use crate::{Error, MoveValue, Prober};

/// The most positions in the graph and steps through it, which bound the time of a move.
const MOST_POSITIONS: usize = 40_000;
const MOST_STEPS: u32 = 3_000_000;

/// What a position's having stood before adds to its effort.
const SEEN_EFFORT: u32 = 8;
/// The same for a position that is no quick win. A quick one never needs it, but to get round a repetition.
const SLOW_EFFORT: u32 = 500;

/// The best of `moves`, which all win by the tables, and any that the tables cannot tell from it.
pub(crate) fn choose(prober: &mut Prober, game: &Game, moves: &[MoveValue]) -> Result<Vec<Move>, Error> {
    let (rules, root) = (game.rules(), game.position());
    let mut graph = Graph::new(prober, game)?;
    let nodes: Vec<usize> =
        moves.iter().map(|valued| graph.reach(prober, root, valued.mv)).collect::<Result<_, _>>()?;
    graph.nodes[ROOT].children.clone_from(&nodes);
    graph.prove(prober)?;
    let mut ranked = Vec::new();
    for (&MoveValue { mv, value }, node) in moves.iter().zip(nodes) {
        let after = root.play(rules, mv);
        let allows_draw =
            after.legal_moves(rules).iter().any(|&reply| game.would_repeat(&after.play(rules, reply)));
        let (distance, lateness) = match value.plies() {
            None if mv.capture.is_none() => (
                prober.distance(root.turn(), &after)?.map_or(u16::MAX, |plies| plies + 1),
                prober.lateness(root.turn(), &after)?,
            ),
            plies => (plies.unwrap_or(0), 0),
        };
        // With no distance, an effort that is neither proved nor hopeless is too rough a guess to choose by.
        let effort = graph.nodes[node].effort;
        let effort = if distance == u16::MAX && effort < u32::MAX { effort.min(1) } else { effort };
        ranked.push(((effort, allows_draw, distance, lateness), mv));
    }
    let best = ranked.iter().map(|&(rank, _)| rank).min();
    Ok(ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, mv)| mv).collect())
}

struct Node {
    position: Position,
    /// A guess at the work that is left to force a goal from here: 0 once that is proved.
    effort: u32,
    /// All of the loser's moves, or the winner's that keep the win. Empty until it is expanded.
    children: Vec<usize>,
}

/// The node that stands for every goal, the one for every draw by repetition, and the game's position.
const GOAL: usize = 0;
const DRAWN: usize = 1;
const ROOT: usize = 2;

struct Graph<'a> {
    game: &'a Game,
    rules: &'a Rules,
    winner: Side,
    /// Whether the lateness stands for the distance.
    is_late: bool,
    /// A win at less than this distance meets no position that has stood twice.
    safe_below: u16,
    nodes: Vec<Node>,
    by_key: FxHashMap<(u64, Option<u8>, Option<Ban>), usize>,
}

impl<'a> Graph<'a> {
    fn new(prober: &mut Prober, game: &'a Game) -> Result<Graph<'a>, Error> {
        let root = game.position();
        let lateness = prober.lateness(root.turn(), root)?;
        let mut graph = Graph {
            game,
            rules: game.rules(),
            winner: root.turn(),
            is_late: lateness > 0,
            safe_below: if lateness > 0 { lateness } else { u16::MAX },
            nodes: [0, u32::MAX, 1]
                .map(|effort| Node { position: *root, effort, children: Vec::new() })
                .into(),
            by_key: FxHashMap::default(),
        };
        let since_capture =
            game.positions().iter().rev().take_while(|seen| seen.empty().len() == root.empty().len());
        for seen in since_capture.filter(|seen| game.would_repeat(seen)) {
            if prober.wins(root.turn(), seen)? {
                graph.safe_below = graph.safe_below.min(graph.distance(prober, seen)?.unwrap_or(0));
            }
        }
        Ok(graph)
    }

    fn distance(&self, prober: &mut Prober, position: &Position) -> Result<Option<u16>, Error> {
        if self.is_late {
            prober.lateness(self.winner, position).map(Some)
        } else {
            prober.distance(self.winner, position)
        }
    }

    /// Follows the winner's easiest move and the loser's hardest to a new position, again and again. Going round in a
    /// circle raises its efforts, until a way out is the easier.
    fn prove(&mut self, prober: &mut Prober) -> Result<(), Error> {
        let mut path = vec![ROOT];
        for _ in 0..MOST_STEPS {
            let Some(&node) = path.last().filter(|_| self.nodes.len() < MOST_POSITIONS) else { break };
            let is_new = self.nodes[node].children.is_empty();
            if is_new {
                self.nodes[node].children = self.expand(prober, self.nodes[node].position)?;
            }
            match self.update(node) {
                Some(next) if !is_new => path.push(next),
                None if node == ROOT => break,
                _ => path.drain(1..).rev().for_each(|node| _ = self.update(node)),
            }
        }
        Ok(())
    }

    /// Works out a node's effort from its children's, and gives the child to look into, unless the node is settled.
    fn update(&mut self, node: usize) -> Option<usize> {
        let Node { position, children, .. } = &self.nodes[node];
        let efforts = children.iter().map(|&child| (self.nodes[child].effort, child));
        let (effort, child, added) = if position.turn() == self.winner {
            efforts.min().map(|(effort, child)| (effort, child, u32::from(effort > 0)))?
        } else {
            // A sum would count again and again what the loser's moves have in common.
            let open = efforts.clone().filter(|&(effort, _)| effort > 0).count() as u32;
            efforts.max().map(|(effort, child)| (effort, child, open))?
        };
        self.nodes[node].effort = effort.saturating_add(added);
        (1..u32::MAX).contains(&effort).then_some(child)
    }

    fn expand(&mut self, prober: &mut Prober, position: Position) -> Result<Vec<usize>, Error> {
        let (attacks, mut moves, mut children) =
            (position.turn() == self.winner, position.legal_moves(self.rules), Vec::new());
        moves.sort_by_key(|mv| mv.capture.is_none());
        for mv in moves {
            if !attacks || prober.wins(self.winner, &position.play(self.rules, mv))? {
                children.push(self.reach(prober, &position, mv)?);
            }
            if attacks && children.last() == Some(&GOAL) {
                break;
            }
        }
        Ok(children)
    }

    /// The node after a move that leads to a won position.
    fn reach(&mut self, prober: &mut Prober, from: &Position, mv: Move) -> Result<usize, Error> {
        let position = from.play(self.rules, mv);
        if mv.from.is_none() || mv.capture.is_some() || position.ending(self.rules).is_some() {
            return Ok(GOAL);
        }
        let key = (position.key(), position.plies_to_draw(self.rules), position.ban(position.turn()));
        if let Some(&node) = self.by_key.get(&key) {
            return Ok(node);
        }
        if self.game.would_repeat(&position) {
            return Ok(DRAWN);
        }
        let replies = if position.turn() == self.winner { 0 } else { position.count_moves(self.rules) };
        let guess = match self.distance(prober, &position)? {
            Some(plies) if plies < self.safe_below => return Ok(GOAL),
            Some(plies) => u32::from(plies - self.safe_below) + if self.is_late { replies } else { 0 },
            None => replies + SLOW_EFFORT * u32::from(prober.lateness(self.winner, &position)? > 0),
        };
        let effort = 1 + guess + SEEN_EFFORT * self.game.times_seen(&position);
        self.by_key.insert(key, self.nodes.len());
        self.nodes.push(Node { position, effort, children: Vec::new() });
        Ok(self.nodes.len() - 1)
    }
}
