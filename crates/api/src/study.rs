//! Records, to and from the tree of moves that the analysis board keeps.

use merels_records::{BadRecord, GameResult, NodeId, Notes, Problem, Record, Tree};
use merels_rules::{Move, Position, Rules, Side, Turn};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Annotation, Error, GameSpec, MOST_PLIES, Rulebook, annotate};

/// How many games one answer holds.
const PAGE: usize = 20;

/// A game with its variations and notes.
#[derive(Serialize, Deserialize, TS)]
pub struct Study {
    pub rules: Rules,
    /// A set-up position. Without one, the game starts from the empty board.
    pub start: Option<String>,
    pub tags: Vec<(String, String)>,
    /// The comment before the first move.
    pub comment: String,
    pub result: Option<GameResult>,
    /// Each move comes after its parent. Of those with the same parent, the first is the main line.
    pub nodes: Vec<StudyNode>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct StudyNode {
    /// The index of the move before; `null` at the start.
    pub parent: Option<NodeId>,
    pub played: Move,
    pub side: Side,
    pub notes: Notes,
}

/// Where a move hangs in a tree, and who made it.
#[derive(Deserialize, TS)]
pub struct Link(Option<usize>, Side);

/// The turn of each move of a tree, in which each comes after its parent.
pub fn turns(links: &[Link]) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::with_capacity(links.len());
    for &Link(parent, side) in links {
        turns.push(Turn::after(parent.and_then(|parent| turns.get(parent).copied()), side));
    }
    turns
}

#[derive(Deserialize, TS)]
pub struct Export {
    pub study: Study,
    /// What a review adds to it.
    pub annotations: Vec<Annotation>,
}

#[derive(Deserialize, TS)]
pub struct Import {
    pub text: String,
    /// The rules of games that leave theirs open.
    pub rules: Option<Rules>,
    /// How many games to pass over.
    pub skip: usize,
}

/// Some of the games in a text.
#[derive(Serialize, TS)]
pub struct Imported {
    pub games: Vec<ImportedGame>,
    /// Whether more follow.
    pub more: bool,
}

#[derive(Serialize, TS)]
pub struct ImportedGame {
    /// The game, or its legal part.
    pub found: Option<Found>,
    pub fault: Option<RecordFault>,
}

#[derive(Serialize, TS)]
pub struct Found {
    pub study: Study,
    pub rules: Rulebook,
    pub rules_assumed: bool,
    /// The length of the main line.
    pub plies: usize,
    /// A last move that is left out, because the record stops before its capture.
    pub unfinished: Option<Move>,
    /// The first line on which a name or comment has lost a letter, because its file was not in UTF-8.
    pub garbled: Option<usize>,
}

#[derive(Serialize, TS)]
pub struct RecordFault {
    pub line: usize,
    pub problem: Problem,
}

impl Import {
    pub fn answer(self) -> Imported {
        let mut games = merels_records::read(self.text.chars(), self.rules).skip(self.skip);
        let page = games.by_ref().take(PAGE).map(|game| match game.map_err(|bad| *bad) {
            Ok(record) if record.tree.nodes().len() > MOST_PLIES => {
                ImportedGame { found: None, fault: Some(RecordFault { line: 1, problem: Problem::TooLong }) }
            }
            Ok(record) => ImportedGame { found: Some(record.into()), fault: None },
            Err(BadRecord { line, problem, legal_part }) => ImportedGame {
                found: legal_part.filter(|part| part.tree.nodes().len() <= MOST_PLIES).map(Found::from),
                fault: Some(RecordFault { line, problem }),
            },
        });
        Imported { games: page.collect(), more: games.next().is_some() }
    }
}

impl From<Record> for Found {
    fn from(Record { tags, comment, tree, result, rules_assumed, unfinished, garbled }: Record) -> Found {
        let (rules, start) = (*tree.rules(), tree.position(None));
        let nodes = tree.nodes().iter().map(|node| StudyNode {
            parent: node.parent,
            played: node.played,
            side: node.side,
            notes: node.notes.clone(),
        });
        let start = (*start != Position::start(&rules)).then(|| start.to_string());
        let study = Study { rules, start, tags, comment, result, nodes: nodes.collect() };
        Found {
            study,
            rules: rules.into(),
            rules_assumed,
            plies: tree.main_line().count(),
            unfinished,
            garbled,
        }
    }
}

impl Export {
    /// The study as PGN. With no result of its own, it has the one that the rules give its main line.
    pub fn answer(self) -> Result<String, Error> {
        let Study { rules, start, tags, comment, result, nodes } = self.study;
        let mut tree =
            Tree::new(rules, *GameSpec { rules, start, moves: Vec::new(), pending: None }.replay()?.start());
        for (index, StudyNode { parent, played, notes, .. }) in nodes.into_iter().enumerate() {
            if parent.is_some_and(|parent| parent.0 >= index) {
                return Err(Error::Orphan(played));
            }
            let id = tree.add(parent, played)?;
            *tree.notes_mut(id) = notes;
        }
        let mut record = Record { tags, comment, ..Record::new(tree) };
        annotate(&mut record, self.annotations)?;
        let result =
            result.or_else(|| record.game().ending().map(|ending| GameResult::won_by(ending.winner)));
        Ok(Record { result, ..record }.to_string())
    }
}
