//! One game with all that is written about it.

use merels_rules::{Game, Move, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Tree;

/// How a game ended, by the rules or by the players' choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum GameResult {
    /// `1-0`
    #[serde(rename = "1-0")]
    WhiteWins,
    /// `0-1`
    #[serde(rename = "0-1")]
    BlackWins,
    /// `1/2-1/2`
    #[serde(rename = "1/2-1/2")]
    Draw,
}

impl GameResult {
    /// The result with this winner; `None` is a draw.
    pub fn won_by(winner: Option<Side>) -> GameResult {
        match winner {
            Some(Side::White) => GameResult::WhiteWins,
            Some(Side::Black) => GameResult::BlackWins,
            None => GameResult::Draw,
        }
    }

    /// The result as a record writes it.
    pub fn text(self) -> &'static str {
        match self {
            GameResult::WhiteWins => "1-0",
            GameResult::BlackWins => "0-1",
            GameResult::Draw => "1/2-1/2",
        }
    }
}

/// A game with its tags, comments and variations. It displays as PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names and values of the tags, except those that follow from the other fields: `Rules`, `Variant`, `FEN`,
    /// `SetUp`, `Result` and `PlyCount`.
    pub tags: Vec<(String, String)>,
    /// The comment before the first move.
    pub comment: String,
    /// The rules, the start and the moves.
    pub tree: Tree,
    /// The result that is written down. It need not be the one that the rules give.
    pub result: Option<GameResult>,
    /// Whether the rules are a guess, because nobody named them.
    pub rules_assumed: bool,
    /// A last move that closes a mill, if the record stops before its capture. It is not in the tree.
    pub unfinished: Option<Move>,
    /// The first line on which a name or comment has lost a letter, because its file was not in UTF-8.
    pub garbled: Option<usize>,
}

impl Record {
    /// A record of these moves and nothing more.
    pub fn new(tree: Tree) -> Record {
        let (tags, comment) = Default::default();
        Record { tags, comment, tree, result: None, rules_assumed: false, unfinished: None, garbled: None }
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The main line as a game.
    pub fn game(&self) -> Game {
        let moves = self.tree.main_line().map(|(_, node)| node.played);
        Game::replay(*self.tree.rules(), *self.tree.position(None), moves)
            .expect("a tree holds only legal moves")
    }
}

impl From<&Game> for Record {
    /// A record of `game`, with the result that the rules give it.
    fn from(game: &Game) -> Record {
        let mut tree = Tree::new(*game.rules(), *game.start());
        let mut last = None;
        for &played in game.moves() {
            last = Some(tree.add(last, played).expect("a game holds only legal moves"));
        }
        Record { result: game.ending().map(|ending| GameResult::won_by(ending.winner)), ..Record::new(tree) }
    }
}
