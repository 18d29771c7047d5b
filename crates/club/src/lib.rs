//! Ratings and tournaments, as pure functions. `docs/organisers.md` and `docs/protocol.md` describe them from outside.
//!
//! A [`Tournament`] holds its entrants and pairings, and is told the results of its online games. It starts and stops no
//! game itself: the server compares it before and after a command, and does what follows.
#![forbid(unsafe_code)]
#![allow(missing_docs)]

mod commands;
mod export;
mod protocol;
mod rating;
mod round_robin;
mod standings;
mod swiss;
mod tournament;

pub use commands::{MOST_IN_ROUND_ROBIN, MOST_IN_SWISS, TournamentCommand};
pub use protocol::{
    BoardView, HostCommand, Leader, PastGame, PlayerCommand, Profile, RoundView, Signed, TournamentView,
};
pub use rating::Strength;
pub use standings::StandingsRow;
pub use tournament::{Board, BoardGame, Entrant, Round, Status, System, Tournament, TournamentSettings};
