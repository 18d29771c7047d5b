//! One online game, with its seats and who is connected, and the messages that `docs/protocol.md` describes.
//!
//! A [`Room`] is a pure state machine. It is told the time, and a command gives a new room, so the server can put
//! that on disk before it lets go of the old one.
#![allow(missing_docs)]

mod commands;
mod door;
mod fixture;
mod lobby;
mod names;
mod presence;
mod protocol;
mod refused;
mod room;
mod seat;
mod terms;
mod turn_time;

pub use commands::MOST_PLIES;
pub use door::{DoorCommand, DoorState};
pub use fixture::{Fixture, Leg, Verdict};
pub use lobby::{Challenge, Glimpse, Listing, Lobby, Me, Member, PresetRating, Rating};
pub use merels_referee::{EndReason, GameEnd, Millis, Offer, Proposal, TimeControl};
pub use names::{LONGEST_NAME, tidy_name};
pub use presence::{Attendance, CLAIM_AFTER, Reacted, Reaction};
pub use protocol::{Action, ClientMessage, Command, GameState, Join, NewGame, Player, Seek, ServerMessage};
pub use refused::{Limit, Refused};
pub use room::{LAG_ALLOWANCE, Room};
pub use seat::Seat;
pub use terms::Terms;
pub use turn_time::RESUME_GRACE;
