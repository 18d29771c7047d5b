//! Why the referee turns something down.

use merels_referee::Foul;
use merels_rules::Illegal;
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use crate::MOST_PLIES;

/// A refusal. It has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub enum Refused {
    #[error("the message cannot be read: {cause}")]
    Unreadable { cause: String },
    #[error("there is no such game; one that nobody joins is dropped after a week")]
    NoGame,
    #[error("a secret or a key has 22 to 128 characters")]
    BadSecret,
    #[error("a clock has 1 to 180 minutes, and an increment of at most 180 seconds")]
    BadTime,
    #[error("a watcher cannot act")]
    Watching,
    #[error("the game has moved on since that was sent")]
    Stale,
    #[error("the game is over")]
    Over,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("illegal move: {illegal}")]
    Illegal { illegal: Illegal },
    #[error("that cannot be done at this point of the game")]
    NotNow,
    #[error("that offer has been made already; make a move first")]
    AlreadyOffered,
    #[error("a game may have at most {MOST_PLIES} plies; agree a draw or resign")]
    TooLong,
    #[error(
        "the server could not save that, so it has not happened; its disk may be full, or its database out of reach"
    )]
    NotSaved,
    #[error("the server could not read its database")]
    NotRead,
    #[error("too much has been asked from this address; wait a moment")]
    TooFast,
    #[error("there is no room for another connection")]
    Crowded,
    #[error("the same player now waits for this game on another connection")]
    Replaced,
    #[error("a game with house rules cannot be rated")]
    HouseRules,
    #[error("no fair start is proved for these rules")]
    NoFairStart,
    #[error("that takes a player's key")]
    NoKey,
    #[error("that takes a name")]
    NoName,
    #[error("the host has barred this player")]
    Barred,
    #[error("there is no such player")]
    NoPlayer,
    #[error("that challenge is no longer open")]
    NoChallenge,
    #[error("that link has been used already, or has expired")]
    NoLink,
    #[error("there is no such tournament")]
    NoTournament,
    #[error("the tournament has no such entrant or board")]
    NoEntrant,
    #[error("only the organiser may do this")]
    NotOrganiser,
    #[error("only the server's host may do this")]
    NotHost,
    #[error("the organiser has taken this player out of the tournament")]
    Removed,
    #[error("this player has another place in the tournament")]
    AlreadyEntered,
    #[error("no round is left to play")]
    TooLate,
    #[error("a round needs at least two players")]
    TooFew,
    #[error("some boards of this round have no result yet")]
    Unfinished,
    #[error("another round would make two players meet again, or give one a second bye")]
    NoPairing,
    #[error("the limit is {most} {of}")]
    Limit { of: Limit, most: u32 },
}

/// What there can be too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    #[error("entrants in such a tournament")]
    Entrants,
    #[error("rounds")]
    Rounds,
    #[error("unfinished tournaments for one organiser")]
    Tournaments,
    #[error("devices for one player")]
    Devices,
}

impl Limit {
    /// Refuses a `count` that is more than `most`.
    pub fn check(self, count: usize, most: u32) -> Result<(), Refused> {
        if count <= most as usize { Ok(()) } else { Err(Refused::Limit { of: self, most }) }
    }
}

impl From<Foul> for Refused {
    fn from(foul: Foul) -> Refused {
        match foul {
            Foul::Over => Refused::Over,
            Foul::NotYourTurn => Refused::NotYourTurn,
            Foul::Illegal(illegal) => Refused::Illegal { illegal },
            Foul::NotNow => Refused::NotNow,
            Foul::AlreadyOffered => Refused::AlreadyOffered,
        }
    }
}
