//! The moves of a game and its variations.

use std::iter;

use merels_rules::{Illegal, Move, Position, Rules, Side, Turn};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Problem;

/// A judgement of a move or position: a numeric annotation glyph of PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Mark(pub u8);

impl Mark {
    /// `!`
    pub const GOOD: Mark = Mark(1);
    /// `?`
    pub const MISTAKE: Mark = Mark(2);
    /// `??`
    pub const BLUNDER: Mark = Mark(4);
    /// `?!`
    pub const DUBIOUS: Mark = Mark(6);

    const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

    /// The sign that follows a move, for the six marks that have one.
    pub fn sign(self) -> Option<&'static str> {
        Self::SIGNS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    pub(crate) fn from_sign(sign: &str) -> Option<Mark> {
        (1..=6).map(Mark).find(|mark| mark.sign() == Some(sign))
    }
}

/// What a record says about a move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Notes {
    /// The comment before it, where it opens a variation.
    pub intro: String,
    /// Its marks.
    pub marks: Vec<Mark>,
    /// The comment after it.
    pub comment: String,
}

/// The place of a move in its [`Tree`], by the order in which moves were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct NodeId(pub usize);

/// A legal move in a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The move before it; `None` at the start.
    pub parent: Option<NodeId>,
    /// The move.
    pub played: Move,
    /// Who made it.
    pub side: Side,
    /// Its number, which rises each time the turn passes to White.
    pub number: u32,
    /// The position after it.
    pub position: Position,
    /// What is said about it.
    pub notes: Notes,
}

/// Legal moves from one start. Of the moves that follow the same move, the first added is the main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    rules: Rules,
    start: Position,
    nodes: Vec<Node>,
}

impl Tree {
    /// A tree with no moves, from a position that was made under `rules`.
    pub fn new(rules: Rules, start: Position) -> Tree {
        Tree { rules, start, nodes: Vec::new() }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// These moves under `rules`, which must allow the same moves and give the same positions.
    pub(crate) fn scored_by(self, rules: Rules) -> Tree {
        Tree { rules, ..self }
    }

    /// The turn of the move that follows `parent`.
    pub(crate) fn turn_after(&self, parent: Option<NodeId>) -> Turn {
        let last = parent.map(|id| &self.nodes[id.0]).map(|&Node { side, number, .. }| Turn { side, number });
        Turn::after(last, self.position(parent).turn())
    }

    /// Every move, each after its parent.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The position after a move, or at the start. Panics if the move is not in this tree.
    pub fn position(&self, after: Option<NodeId>) -> &Position {
        after.map_or(&self.start, |id| &self.nodes[id.0].position)
    }

    /// What is said about a move. Panics if it is not in this tree.
    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.nodes[id.0].notes
    }

    /// Adds a move after `parent`, even past a draw by repetition or ten moves. Panics if `parent` is not in
    /// this tree.
    pub fn add(&mut self, parent: Option<NodeId>, played: Move) -> Result<NodeId, Problem> {
        let before = self.position(parent);
        let Turn { side, number } = self.turn_after(parent);
        if let Err(why) = before.check(&self.rules, played) {
            let illegal = if before.can_move(&self.rules) { why } else { Illegal::GameOver };
            return Err(Problem::Illegal { number, side, played, illegal });
        }
        let position = before.play(&self.rules, played);
        self.nodes.push(Node { parent, played, side, number, position, notes: Notes::default() });
        Ok(NodeId(self.nodes.len() - 1))
    }

    /// The moves of the game itself, without its variations.
    pub fn main_line(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        let mut nodes = (0..).map(NodeId).zip(&self.nodes);
        let mut last = None;
        iter::from_fn(move || nodes.find(|(_, node)| node.parent == last).inspect(|&(id, _)| last = Some(id)))
    }
}
