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
    #[error("a secret has 22 to 128 characters")]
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
    #[error("the server could not save that, so it has not happened; its disk may be full")]
    NotSaved,
    #[error("the server could not read this game")]
    NotRead,
    #[error("too much has been asked from this address; wait a moment")]
    TooFast,
    #[error("there is no room for another connection")]
    Crowded,
    #[error("the same player now waits for this game on another connection")]
    Replaced,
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
