//! What two players do besides following the rules: they keep time, make offers, take moves back and resign.
//!
//! A [`Contest`] is a pure state machine that is told the time. Online games, games at one screen and games in the
//! terminal all go through it.
//!
//! ```
//! use merels_referee::{Conditions, Contest, EndReason, Proposal};
//! use merels_rules::{Rules, Side};
//!
//! let conditions = Conditions::casual(Rules::default());
//! let contest = Contest::new(&conditions).offer(&conditions, Side::White, Proposal::Draw, 0).unwrap();
//! let contest = contest.offer(&conditions, Side::Black, Proposal::Draw, 0).unwrap();
//! assert_eq!(contest.outcome.unwrap().reason, EndReason::Agreement);
//! ```
#![forbid(unsafe_code)]

mod clock;
mod contest;
mod end;
mod offer;

pub use clock::{Clock, Millis, TimeControl};
pub use contest::{Conditions, Contest, Foul};
pub use end::{EndReason, GameEnd};
pub use offer::{Offer, Proposal};
