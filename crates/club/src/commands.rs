//! What players and organisers do to a tournament.

use merels_online::{LONGEST_NAME, Limit, Member, Refused, Verdict, tidy_name};
use merels_rules::{BySide, Move, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Entrant, Round, Status, Strength, System, Tournament, round_robin, swiss};

pub const MOST_IN_SWISS: u32 = 1000;
pub const MOST_IN_ROUND_ROBIN: u32 = 40;

/// The first two are a player's, and the rest the organiser's alone.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum TournamentCommand {
    /// Enters, or comes back.
    Join,
    Withdraw,
    /// Enters people who play on real boards.
    Add {
        names: Vec<String>,
    },
    /// Renames one of those.
    Rename {
        entrant: usize,
        name: String,
    },
    Remove {
        entrant: usize,
    },
    Restore {
        entrant: usize,
    },
    /// Has an entrant play on real boards from now on.
    Unplug {
        entrant: usize,
    },
    /// Asks for a link that gives an entrant's place to whoever opens it.
    Link {
        entrant: usize,
    },
    /// Begins this round, unless it has begun.
    Start {
        round: usize,
    },
    /// Types a board's result, or with `null` takes a typed one back.
    Result {
        round: usize,
        board: usize,
        result: Option<Verdict>,
    },
    /// Moves a game to a real board.
    RealBoard {
        round: usize,
        board: usize,
    },
    /// Ends the tournament as it stands.
    Close,
}

impl Tournament {
    /// Carries out a player's command. `seed` is their rating, and `opening` gives a fair start if one is proved.
    pub fn apply(
        &mut self,
        by: &Member,
        seed: u16,
        command: TournamentCommand,
        opening: impl FnOnce() -> Option<Vec<Move>>,
    ) -> Result<(), Refused> {
        match command {
            TournamentCommand::Join => self.join(by, seed)?,
            TournamentCommand::Withdraw => self.withdraw(self.entrant_of(&by.id).ok_or(Refused::NoEntrant)?),
            _ if by.id != self.organiser => return Err(Refused::NotOrganiser),
            TournamentCommand::Add { names } => self.add(&names)?,
            TournamentCommand::Rename { entrant, name } => match self.entrant_mut(entrant)? {
                Entrant { player: None, name: old, .. } => {
                    *old = Some(tidy_name(&name, LONGEST_NAME).ok_or(Refused::NoName)?);
                }
                _ => return Err(Refused::NotNow),
            },
            TournamentCommand::Remove { entrant } => self.entrant_mut(entrant)?.status = Status::Removed,
            TournamentCommand::Restore { entrant } => self.entrant_mut(entrant)?.status = Status::Playing,
            TournamentCommand::Unplug { entrant } => self.unplug(entrant)?,
            TournamentCommand::Link { entrant } => _ = self.entrant_mut(entrant)?,
            TournamentCommand::Start { round } if round <= self.rounds.len() => {}
            TournamentCommand::Start { round } if round == self.rounds.len() + 1 => {
                self.start_round(opening)?
            }
            TournamentCommand::Start { .. } => return Err(Refused::NotNow),
            TournamentCommand::Result { round, board, result } => {
                let board = self.board_mut(round, board).ok_or(Refused::NoEntrant)?;
                board.real |= result.is_some() && board.result().is_none();
                board.typed = result;
            }
            TournamentCommand::RealBoard { round, board } => {
                self.board_mut(round, board).ok_or(Refused::NoEntrant)?.real = true;
            }
            TournamentCommand::Close => self.close(),
        }
        Ok(())
    }

    /// Takes an entrant out of later rounds. A game that has begun goes on.
    pub fn withdraw(&mut self, number: usize) {
        let entrant = &mut self.entrants[number];
        if entrant.status == Status::Playing {
            entrant.status = Status::Withdrawn;
        }
    }

    /// Ends it as it stands. The games under way stop, and count only if the organiser types their results.
    pub fn close(&mut self) {
        self.closed = true;
        self.open_boards().for_each(|board| board.real = true);
    }

    /// Gives an entrant's place to a player. If they have just entered afresh, that place is given up.
    pub fn hand_over(&mut self, number: usize, to: &Member) -> Result<(), Refused> {
        self.entrant_mut(number)?;
        if let Some(other) = self.entrant_of(&to.id).filter(|&other| other != number) {
            if self.have_been_paired()[other] {
                return Err(Refused::AlreadyEntered);
            }
            self.entrants[other] =
                Entrant { name: None, player: None, real: true, seed: 0, status: Status::Removed };
        }
        let (player, name, seed) = (Some(to.id.clone()), to.name.clone(), self.entrants[number].seed);
        self.entrants[number] = Entrant { name, player, real: false, seed, status: Status::Playing };
        Ok(())
    }

    pub fn start_round(&mut self, opening: impl FnOnce() -> Option<Vec<Move>>) -> Result<(), Refused> {
        let playing = self.entrants.iter().filter(|entrant| entrant.status == Status::Playing).count();
        if self.rounds.is_empty() {
            self.starters = playing;
        }
        let (pairs, bye) = match self.settings.system {
            _ if self.is_over() => return Err(Refused::TooLate),
            _ if !self.is_between_rounds() => return Err(Refused::Unfinished),
            System::RoundRobin if !self.rounds.is_empty() => (round_robin::pair(self), None),
            _ if playing < 2 => return Err(Refused::TooFew),
            System::Swiss => swiss::pair(self).ok_or(Refused::NoPairing)?,
            System::RoundRobin => (round_robin::pair(self), None),
        };
        let boards = pairs.into_iter().map(|entrants| self.new_board(entrants)).collect();
        self.rounds.push(Round { opening: opening(), boards, bye });
        Ok(())
    }

    /// A round robin keeps those who have left in its schedule, and they forfeit.
    fn new_board(&self, entrants: BySide<usize>) -> Board {
        let typed = match Side::BOTH.map(|side| self.entrants[entrants[side]].status == Status::Playing) {
            [true, true] => None,
            [true, false] => Some(Verdict::WhiteByForfeit),
            [false, true] => Some(Verdict::BlackByForfeit),
            [false, false] => Some(Verdict::Neither),
        };
        let lacks_phone = Side::BOTH.into_iter().any(|side| self.entrants[entrants[side]].real);
        Board { entrants, real: lacks_phone || typed.is_some(), typed, games: Vec::new() }
    }

    fn join(&mut self, player: &Member, seed: u16) -> Result<(), Refused> {
        let Some(number) = self.entrant_of(&player.id) else {
            let name = Some(player.name.clone().ok_or(Refused::NoName)?);
            return self.enter(Entrant {
                real: false,
                name,
                player: Some(player.id.clone()),
                seed,
                status: Status::Playing,
            });
        };
        match self.entrants[number].status {
            Status::Removed => return Err(Refused::Removed),
            Status::Withdrawn if self.is_over() => return Err(Refused::TooLate),
            _ => self.entrants[number].status = Status::Playing,
        }
        Ok(())
    }

    /// Blank lines are passed over.
    fn add(&mut self, names: &[String]) -> Result<(), Refused> {
        let seed = Strength::default().shown().value;
        let mut names = names.iter().filter_map(|name| tidy_name(name, LONGEST_NAME)).peekable();
        names.peek().ok_or(Refused::NoName)?;
        names.try_for_each(|name| {
            self.enter(Entrant { name: Some(name), player: None, real: true, seed, status: Status::Playing })
        })
    }

    fn enter(&mut self, entrant: Entrant) -> Result<(), Refused> {
        let is_swiss = self.settings.system == System::Swiss;
        if self.is_over() || is_swiss && self.rounds.len() >= self.length() {
            return Err(Refused::TooLate);
        }
        Limit::Entrants
            .check(self.entrants.len() + 1, if is_swiss { MOST_IN_SWISS } else { MOST_IN_ROUND_ROBIN })?;
        self.entrants.push(entrant);
        Ok(())
    }

    fn unplug(&mut self, number: usize) -> Result<(), Refused> {
        let entrant = self.entrant_mut(number)?;
        (entrant.real, entrant.status) = (true, Status::Playing);
        let is_theirs =
            |board: &&mut Board| Side::BOTH.into_iter().any(|side| board.entrants[side] == number);
        self.open_boards().filter(is_theirs).for_each(|board| board.real = true);
        Ok(())
    }

    fn open_boards(&mut self) -> impl Iterator<Item = &mut Board> {
        self.rounds.iter_mut().flat_map(|round| &mut round.boards).filter(|board| board.result().is_none())
    }

    fn entrant_mut(&mut self, number: usize) -> Result<&mut Entrant, Refused> {
        self.entrants.get_mut(number).ok_or(Refused::NoEntrant)
    }
}
