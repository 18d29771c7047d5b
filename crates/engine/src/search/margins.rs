//! Every number that shapes the search.

use crate::score::Score;

/// Depth is counted in these parts of a ply.
pub(super) const PLY: i32 = 16;
/// No line is searched further.
pub(super) const LONGEST_LINE: i32 = 120;
/// The nodes between two calls of the caller's `stop`.
pub(super) const POLL_NODES: u64 = 256;

/// How far outside the window an estimate must lie to be trusted in place of a search to `depth`.
#[inline]
pub(super) fn trust(depth: i32) -> Score {
    if depth <= 0 { 0 } else { 150 + depth * 8 }
}

/// The depth that a move loses for having `rank` moves before it.
#[inline]
pub(super) fn reduction(rank: usize) -> i32 {
    (rank.max(1).ilog2() as i32) * PLY / 2
}
