//! A tournament's entrants, rounds and results.

use std::cmp::Ordering;

use merels_online::{Limit, Refused, Terms, TimeControl, Verdict, tidy_name};
use merels_rules::{BySide, Move, Rules, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::round_robin;

const LONGEST_TITLE: usize = 60;
const MOST_ROUNDS: u32 = 20;
const LONGEST_PATIENCE: u32 = 7 * 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
}

/// What an organiser chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct TournamentSettings {
    pub name: String,
    pub system: System,
    pub rules: Rules,
    pub time: Option<TimeControl>,
    pub rated: bool,
    /// Those of a Swiss.
    pub rounds: u32,
    /// When it is to begin, in seconds since 1970.
    pub starts: Option<u32>,
    /// Whether its rounds begin by themselves: the first at `starts`, and each other soon after the one before.
    pub automatic: bool,
    /// Whether the lobby shows it.
    pub listed: bool,
    /// The seconds that each side has for its first move.
    pub patience: u32,
}

impl Default for TournamentSettings {
    fn default() -> TournamentSettings {
        TournamentSettings {
            name: String::new(),
            system: System::Swiss,
            rules: Rules::default(),
            time: None,
            rated: false,
            rounds: 5,
            starts: None,
            automatic: false,
            listed: true,
            patience: 180,
        }
    }
}

impl TournamentSettings {
    pub fn terms(&self) -> Terms {
        Terms { rules: self.rules, time: self.time, rated: self.rated }
    }

    fn checked(self) -> Result<TournamentSettings, Refused> {
        self.terms().checked()?;
        Limit::Rounds.check(self.rounds as usize, MOST_ROUNDS)?;
        if self.rounds == 0 || !(1..=LONGEST_PATIENCE).contains(&self.patience) {
            let cause =
                format!("rounds must be at least 1, and patience from 1 to {LONGEST_PATIENCE} seconds");
            return Err(Refused::Unreadable { cause });
        }
        Ok(TournamentSettings { name: tidy_name(&self.name, LONGEST_TITLE).ok_or(Refused::NoName)?, ..self })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "EntrantStatus")]
pub enum Status {
    Playing,
    /// By their own choice, or for not coming to a game. They may come back.
    Withdrawn,
    /// By the organiser, who alone can bring them back.
    Removed,
}

/// A place in a tournament. Its number is its index, and never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// A player's own name, or the one that the organiser typed.
    pub name: Option<String>,
    pub player: Option<String>,
    /// Whether they play on real boards, as anyone with no player does.
    pub real: bool,
    /// The rating by which they are seeded.
    pub seed: u16,
    pub status: Status,
}

/// An online game of a board. In the second of two, the board's White has Black.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BoardGame {
    pub id: String,
    pub result: Option<Verdict>,
}

/// Two entrants who meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub entrants: BySide<usize>,
    /// Whether it is played away from the server, so that only a typed result counts.
    pub real: bool,
    /// The organiser's word, which stands above any game.
    pub typed: Option<Verdict>,
    #[serde(skip)]
    pub games: Vec<BoardGame>,
}

impl Board {
    /// Of two games, the better total wins.
    pub fn result(&self) -> Option<Verdict> {
        match &self.games[..] {
            _ if self.real || self.typed.is_some() => self.typed,
            [first, second] => {
                let (first, second) = (first.result?, second.result?);
                let total = |side: Side| first.half_points(side) + second.half_points(!side);
                Some(match total(Side::White).cmp(&total(Side::Black)) {
                    Ordering::Greater => Verdict::White,
                    Ordering::Equal => Verdict::Draw,
                    Ordering::Less => Verdict::Black,
                })
            }
            games => games.first()?.result,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The fair start of all its games. With none, each board plays two games with the colours swapped.
    pub opening: Option<Vec<Move>>,
    pub boards: Vec<Board>,
    /// Who gets a point with no opponent, in a Swiss.
    pub bye: Option<usize>,
}

/// A tournament. It is stored as this JSON, with its entrants beside it, so a change to its shape needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub settings: TournamentSettings,
    /// A player's id.
    pub organiser: String,
    #[serde(skip)]
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// How many played when it began.
    pub(crate) starters: usize,
    /// Whether it has been ended early.
    pub closed: bool,
}

impl Tournament {
    pub fn new(settings: TournamentSettings, organiser: String) -> Result<Tournament, Refused> {
        Ok(Tournament {
            settings: settings.checked()?,
            organiser,
            entrants: Vec::new(),
            rounds: Vec::new(),
            starters: 0,
            closed: false,
        })
    }

    /// The number of a player's place.
    pub fn entrant_of(&self, player: &str) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.as_deref() == Some(player))
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.rounds.iter().flat_map(|round| &round.boards)
    }

    /// A board by its round and its number, both counted from 1.
    pub fn board_mut(&mut self, round: usize, board: usize) -> Option<&mut Board> {
        self.rounds.get_mut(round.checked_sub(1)?)?.boards.get_mut(board.checked_sub(1)?)
    }

    /// For each entrant, whether they have been given a board or a bye.
    pub(crate) fn have_been_paired(&self) -> Vec<bool> {
        let mut paired = vec![false; self.entrants.len()];
        let seated = self.boards().flat_map(|board| [board.entrants.white, board.entrants.black]);
        seated
            .chain(self.rounds.iter().filter_map(|round| round.bye))
            .for_each(|number| paired[number] = true);
        paired
    }

    /// The numbers of all but those who left before their first round.
    pub fn field(&self) -> Vec<usize> {
        let paired = self.have_been_paired();
        (0..paired.len())
            .filter(|&number| paired[number] || self.entrants[number].status == Status::Playing)
            .collect()
    }

    /// How many rounds it has in all, as far as can be told now.
    pub fn length(&self) -> usize {
        match self.settings.system {
            _ if self.closed => self.rounds.len(),
            System::Swiss => self.settings.rounds as usize,
            System::RoundRobin => self.rounds.len() + round_robin::rounds_left(self),
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.rounds.last().is_none_or(|round| round.boards.iter().all(|board| board.result().is_some()))
    }

    pub fn is_over(&self) -> bool {
        self.closed
            || !self.rounds.is_empty() && self.is_between_rounds() && self.rounds.len() >= self.length()
    }
}
