//! What a position is worth, where a game was lost, and why.
//!
//! Like the engine it has no clock, I/O or chance: work is bounded by nodes.
//!
//! ```
//! use merels_coach::{Coach, Fault};
//! use merels_engine::Knowledge;
//! use merels_rules::{Game, Point, Position, Rules};
//!
//! let rules = Rules::default();
//! let game = Game::from_position(rules, Position::parse("WW./.../.../.....W/..B/.../BB. w 0 0", &rules)?);
//! let judgement = Coach::new(Knowledge::embedded()).judge(&game, "g4-f4".parse()?)?;
//! assert_eq!(judgement.mistake.unwrap().explanation.fault, Some(Fault::MissedMill { point: Point::G7 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod analysis;
mod evaluation;
mod explanation;
mod explorer;
mod fault;
mod merit;
pub mod practical;
mod refutation;
mod review;
mod story;

pub use analysis::{Analysis, Coach, Oracle};
pub use evaluation::{Evaluation, Variation};
pub use explanation::Explanation;
pub use explorer::Explored;
pub use fault::Fault;
pub use merit::Merit;
pub use practical::{Assessment, Grade, Graded, Strength};
pub use refutation::Refutation;
pub use review::{Change, Judgement, Mistake};
