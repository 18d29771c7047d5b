//! The order in which sweeps for outcomes find wins. Best play goes back through it, so it can stand in for the plies.
//!
//! Such a sweep takes a layer in parts, each of which already sees what those before it have found. One part in one
//! sweep is a *turn*.

use std::ops::Range;

/// A part must still be worth sharing among cores.
const MOST_PARTS: usize = 64;
const FEWEST_IN_PART: usize = 128;

/// The wins of the sweeps up to this one are *quick*. A search can finish them, and can force one from the next few.
pub(crate) const LAST_QUICK_SWEEP: u8 = 5;
/// The wins from this sweep on are *late*, and few enough to be stored each with its sweep.
pub(crate) const FIRST_LATE_SWEEP: u8 = 10;

/// The parts of a layer of so many cubes.
pub(crate) fn parts(cubes: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = (cubes / FEWEST_IN_PART).clamp(1, MOST_PARTS);
    (0..parts).map(move |part| cubes * part / parts..cubes * (part + 1) / parts)
}

/// The number of the turn in which a sweep works on one of the `cubes`.
pub(crate) fn turn(cubes: usize, cube: usize, sweep: u8) -> u16 {
    (usize::from(sweep) * MOST_PARTS + parts(cubes).take_while(|part| part.end <= cube).count()) as u16
}
