//! Best-first search while many pieces are in hand.
//!
//! There the end is out of sight, turns alternate and no position repeats.
//! Alpha-beta takes each estimate at its word, so it picks
//! up their errors. Here a position's worth moves from its own estimate to its best child's only as work is done
//! beneath it, and each child gets work by how near it is to the best.

use merels_rules::{Move, Position};
use rustc_hash::FxHashMap;

use super::{
    Search,
    margins::{self, LARGEST_TREE, NODES_PER_EFFORT, PLY},
    node::Child,
};
use crate::score::{self, INFINITE, Score};

/// A position in the tree. Its scores are for its side to move, with forced results counted from it.
#[derive(Clone, Copy)]
struct Node {
    static_eval: Score,
    score: Score,
    /// The score with a toll for the work done. The child with the lowest is visited next.
    queue: Score,
    /// The work done beneath it: 1 for each position whose moves were added.
    effort: u32,
    first_edge: u32,
    edges: u8,
    /// How deep alpha-beta has searched it, if its moves are not in the tree.
    depth: u8,
    is_final: bool,
}

/// The positions seen so far, each once however it was reached.
#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    edges: Vec<(Move, u32)>,
    places: FxHashMap<u64, u32>,
}

impl Tree {
    /// The move whose child has the least `key`, and that child.
    #[inline]
    fn least(&self, parent: &Node, key: impl Fn(&Node) -> Score) -> Option<(Move, usize)> {
        let edges = self.edges[parent.first_edge as usize..][..parent.edges.into()].iter();
        edges.map(|&(mv, child)| (mv, child as usize)).min_by_key(|&(_, child)| key(&self.nodes[child]))
    }

    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let node = &self.nodes[*self.places.get(&position.key())? as usize];
        self.least(node, |child| child.score).map(|(mv, _)| mv)
    }

    /// Adds a position that was visited from the root, or from a parent `ply` plies below it.
    fn add(&mut self, child: &Child, ply: i32) -> u32 {
        let (place, score) = (self.nodes.len() as u32, score::seen_later(-child.score, ply + 1));
        let Child { is_final, position, .. } = *child;
        let (static_eval, queue) = (score, score);
        self.nodes.push(Node {
            static_eval,
            score,
            queue,
            effort: 0,
            first_edge: 0,
            edges: 0,
            depth: 0,
            is_final,
        });
        self.places.insert(position.key(), place);
        place
    }
}

impl Search<'_> {
    /// Works on the best `lines` moves and their rivals until `nodes` have been visited in all.
    pub(super) fn grow(&mut self, lines: usize, nodes: u64) {
        if self.tree.nodes.is_empty() {
            for root in &mut self.root {
                root.place = self.tree.add(&root.child, 0) as usize;
            }
        }
        while self.nodes < nodes && !self.must_stop() {
            let bar = self.root[lines - 1].rank();
            let open = self.root.iter().filter(|root| !root.child.is_final && !score::is_forced(root.score));
            let claims = open
                .map(|root| (root.rank().min(bar) - margins::toll(self.tree.nodes[root.place].effort), root));
            let Some((_, root)) = claims.max_by_key(|&(claim, _)| claim) else { return };
            let (place, position) = (root.place, root.child.position);
            self.explore(place, &position, u32::MAX, 1);
            for root in &mut self.root {
                root.score = score::seen_later(-self.tree.nodes[root.place].score, -1);
            }
            self.root.sort_by_key(|root| -root.rank());
        }
    }

    /// Does a stint of work beneath a node, of about `most` at most, and gives its effort.
    fn explore(&mut self, place: usize, position: &Position, most: u32, ply: i32) -> u32 {
        let mut node = self.tree.nodes[place];
        let (stint, mut spent) = (margins::stint(node.effort).min(most), 0);
        if node.is_final || score::is_forced(node.score) {
            self.nodes += 1;
            spent = stint;
        } else if let Some((mut mv, mut child)) = self.tree.least(&node, |child| child.queue) {
            loop {
                spent += self.explore(child, &position.play(&self.rules, mv), stint - spent, ply + 1);
                if spent >= stint || self.must_stop() {
                    break;
                }
                (mv, child) = self.tree.least(&node, |child| child.queue).expect("it has children");
            }
        } else if position.is_placing() && self.tree.nodes.len() < LARGEST_TREE {
            self.expand(&mut node, position, ply);
            spent = 1;
        } else {
            spent = self.deepen(&mut node, position, ply);
        }
        if let Some((_, child)) = self.tree.least(&node, |child| child.score) {
            let best = score::seen_later(-self.tree.nodes[child].score, -1);
            node.score = margins::trusted(node.static_eval, best, node.effort + spent);
        }
        node.effort = node.effort.saturating_add(spent);
        node.queue = node.score + margins::toll(node.effort);
        self.tree.nodes[place] = node;
        spent
    }

    fn expand(&mut self, node: &mut Node, position: &Position, ply: i32) {
        let (rules, first) = (self.rules, self.tree.edges.len());
        position.for_each_move(&rules, |mv| {
            let after = position.play(&rules, mv);
            let known = self.tree.places.get(&after.key()).copied();
            let place = known.unwrap_or_else(|| {
                let child = self.arrive(position, mv, after, ply);
                self.tree.add(&child, ply)
            });
            self.tree.edges.push((mv, place));
        });
        (node.first_edge, node.edges) = (first as u32, (self.tree.edges.len() - first) as u8);
    }

    /// Searches a leaf one ply deeper by alpha-beta, and gives the effort.
    fn deepen(&mut self, node: &mut Node, position: &Position, ply: i32) -> u32 {
        let before = self.nodes;
        self.nodes += 1;
        node.depth = node.depth.saturating_add(1);
        let found =
            self.search(position, node.static_eval, (-INFINITE, INFINITE), i32::from(node.depth) * PLY, ply);
        let spent = (self.nodes - before).div_ceil(NODES_PER_EFFORT) as u32;
        if !self.stopped {
            node.score =
                margins::trusted(node.static_eval, score::seen_later(found, ply), node.effort + spent);
        }
        spent
    }
}
