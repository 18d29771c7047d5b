//! The referee of one online game, and the messages that `docs/protocol.md` describes.
//!
//! A [`Room`] is a pure state machine. It is told the time, and an order gives a new room, so the server can put
//! that on disk before it lets go of the old one.
#![allow(missing_docs)]

mod clock;
mod orders;
mod presence;
mod protocol;
mod refused;
mod room;
mod seat;
mod terms;

pub use clock::{LAG_ALLOWANCE, Millis, RESUME_GRACE};
pub use orders::MOST_PLIES;
pub use presence::CLAIM_AFTER;
pub use protocol::{
    Action, ClientMessage, EndReason, GameState, NewGame, Offer, Order, Outcome, Player, Proposal,
    ServerMessage,
};
pub use refused::Refused;
pub use room::Room;
pub use seat::Seat;
pub use terms::{Terms, TimeControl};
