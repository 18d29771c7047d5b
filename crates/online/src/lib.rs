//! One online game, with its seats and who is connected, and the messages that `docs/protocol.md` describes.
//!
//! A [`Room`] is a pure state machine. It is told the time, and a command gives a new room, so the server can put
//! that on disk before it lets go of the old one.
#![allow(missing_docs)]

mod commands;
mod presence;
mod protocol;
mod refused;
mod room;
mod seat;
mod terms;

pub use commands::MOST_PLIES;
pub use merels_referee::{EndReason, GameEnd, Millis, Offer, Proposal, TimeControl};
pub use presence::CLAIM_AFTER;
pub use protocol::{Action, ClientMessage, Command, GameState, NewGame, Player, ServerMessage};
pub use refused::Refused;
pub use room::{LAG_ALLOWANCE, RESUME_GRACE, Room};
pub use seat::Seat;
pub use terms::Terms;
