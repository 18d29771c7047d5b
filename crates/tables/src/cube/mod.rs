//! Whole-cube operations. No position is visited on its own: each instruction handles 256.
//!
//! Each is written once against [`fearless_simd::Simd`], and the instructions are chosen at run time.

mod captures;
mod defence;
mod four;
mod plan;
mod row;
mod shape;
mod transfer;

pub(crate) use captures::fold_captures;
pub(crate) use defence::{Defence, Replies};
pub(crate) use plan::Plan;
pub(crate) use row::{CountMask, ROW_AXES, Row, Rows, set_bits};
pub(crate) use shape::Shape;
pub(crate) use transfer::{Sense, Transfer};
