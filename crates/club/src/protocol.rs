//! The requests and answers about players and tournaments. Programs rely on them: add to them, and change nothing.

use merels_online::{Member, PresetRating, Rating, Verdict};
use merels_rules::{BySide, Move, Rules, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, BoardGame, Round, StandingsRow, Tournament, TournamentSettings};

/// A request with the key of the player who makes it.
#[derive(Debug, Deserialize)]
pub struct Signed<T> {
    pub key: Option<String>,
    #[serde(flatten)]
    pub request: T,
}

/// What a player does about themselves.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum PlayerCommand {
    Rename {
        name: String,
    },
    Delete,
    /// Asks for a link that makes another device this player's.
    Link,
    /// Uses such a link's code, or an organiser's.
    Redeem {
        code: String,
    },
    /// Makes the seat of a secret this player's too.
    Adopt {
        game: String,
        secret: String,
    },
    /// Calls a game off if that is allowed, and else resigns it.
    Leave {
        game: String,
        secret: Option<String>,
    },
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum HostCommand {
    /// Lists the players whose names have this in them: the barred first, and then the newest.
    Players {
        name: String,
    },
    Rename {
        player: String,
        name: String,
    },
    Bar {
        player: String,
        barred: bool,
    },
    Remove {
        tournament: String,
    },
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Profile {
    #[serde(flatten)]
    pub member: Member,
    pub ratings: Vec<PresetRating>,
    /// A page of their finished public games, the latest first, and whether there is another.
    pub games: Vec<PastGame>,
    pub more: bool,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PastGame {
    pub id: String,
    pub rules: Rules,
    pub side: Side,
    pub opponent: Option<String>,
    pub result: Verdict,
    pub rating_change: Option<i16>,
    /// When it began, in seconds since 1970.
    #[ts(as = "u32")]
    pub began: i64,
}

/// A line of a leaderboard.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Leader {
    pub id: String,
    pub name: Option<String>,
    pub rating: Rating,
    pub games: u32,
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct TournamentView {
    pub settings: TournamentSettings,
    pub organiser: String,
    /// How many rounds it has in all, as far as can be told now.
    pub length: usize,
    pub over: bool,
    pub standings: Vec<StandingsRow>,
    pub rounds: Vec<RoundView>,
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct RoundView {
    pub opening: Option<Vec<Move>>,
    pub boards: Vec<BoardView>,
    pub bye: Option<usize>,
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct BoardView {
    #[serde(flatten)]
    pub entrants: BySide<usize>,
    pub real: bool,
    pub result: Option<Verdict>,
    /// Whether that is the organiser's word.
    pub typed: bool,
    pub games: Vec<BoardGame>,
}

impl Tournament {
    /// What everyone is told.
    pub fn view(&self) -> TournamentView {
        let board = |board: &Board| BoardView {
            entrants: board.entrants,
            real: board.real,
            result: board.result(),
            typed: board.typed.is_some(),
            games: board.games.clone(),
        };
        let round = |round: &Round| RoundView {
            opening: round.opening.clone(),
            boards: round.boards.iter().map(board).collect(),
            bye: round.bye,
        };
        TournamentView {
            settings: self.settings.clone(),
            organiser: self.organiser.clone(),
            length: self.length(),
            over: self.is_over(),
            standings: self.standings(),
            rounds: self.rounds.iter().map(round).collect(),
        }
    }
}
