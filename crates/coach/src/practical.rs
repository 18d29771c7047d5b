//! Judging moves by practical chances: what players of a given strength go on to score.

mod assessment;
mod chance;
mod grade;
mod perceptron;
mod strength;
mod tactics;

pub use assessment::{Assessment, Report};
pub use chance::{CHANCE_INPUTS, chance_inputs};
pub use grade::{Grade, Graded, Praise};
pub use perceptron::Perceptron;
pub use strength::{STRENGTH_INPUTS, Strength};
pub use tactics::Tactics;
