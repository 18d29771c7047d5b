//! Every number that shapes the search.

use crate::score::{self, Score};

/// Depth is counted in these parts of a ply.
pub(super) const PLY: i32 = 16;
/// No line is searched further.
pub(super) const LONGEST_LINE: i32 = 120;
/// The nodes between two calls of the caller's `stop`.
pub(super) const POLL_NODES: u64 = 256;

/// A move is given up unsearched if its static evaluation falls this far short, and so much more for each ply.
const HOPELESS: Score = 800;
const HOPELESS_PER_PLY: Score = 120;
/// A move refutes a line unsearched if its static evaluation is this much too good, and so much more for each ply.
const SURE: Score = 400;
const SURE_PER_PLY: Score = 80;
/// The depth that every move but the first loses.
const LATE: i32 = 4;
/// The depth that a move loses each time that the moves before it double.
const PER_DOUBLING: i32 = 5;
/// The depth that a move loses for each 400 by which its static evaluation falls short.
const PER_SHORTFALL: i32 = 14;
/// The sixteenths of the way by which a search moves a position's static evaluation towards its own result.
const REVISION: Score = 12;

/// What each ply of a solved ending counts for among the root's moves: more than a search can make of it.
pub(super) const ENDING_PLY: Score = 32;

/// With fewer pieces than this in the two hands, alpha-beta sees far enough by itself.
pub(super) const TREE_HANDS: u8 = 5;
/// The positions that the tree holds, in about 20 MB. Beyond it, alpha-beta searches the leaves.
pub(super) const LARGEST_TREE: usize = 400_000;
/// The nodes of alpha-beta that count as one unit of effort in the tree.
pub(super) const NODES_PER_EFFORT: u64 = 8;
/// A move gets half the effort of a rival that is this much better.
const TOLL_PER_DOUBLING: Score = 96;
/// The weight that a static evaluation keeps after one unit of effort. It falls as the effort's square root rises.
const STATIC_WEIGHT: f32 = 0.6;
/// A node is worked on until its effort has grown by one part in this many.
const STINT: u32 = 4;

/// Whether a search to `depth` is unlikely to make up a static evaluation's `shortfall`.
#[inline]
pub(super) fn is_hopeless(shortfall: Score, depth: i32) -> bool {
    shortfall >= HOPELESS + depth * HOPELESS_PER_PLY / PLY
}

/// Whether a search to `depth` is unlikely to take away a static evaluation's `excess`.
#[inline]
pub(super) fn is_sure(excess: Score, depth: i32) -> bool {
    excess >= SURE + depth * SURE_PER_PLY / PLY
}

/// The depth that a move loses for having `rank` moves before it, and for the `shortfall` of its static evaluation.
#[inline]
pub(super) fn reduction(rank: usize, shortfall: Score) -> i32 {
    LATE + rank.max(1).ilog2() as i32 * PER_DOUBLING + shortfall.max(0) * PER_SHORTFALL / 400
}

/// What stands for a position's static evaluation once a search has found `score`.
#[inline]
pub(super) fn revised(static_eval: Score, score: Score) -> Score {
    static_eval + (score - static_eval) * REVISION / 16
}

/// What a move in the tree is set back by for the effort that it has had: a logarithm, straight between doublings.
#[inline]
pub(super) fn toll(effort: u32) -> Score {
    let (effort, toll) = (u64::from(effort) + 1, TOLL_PER_DOUBLING as u64);
    let doublings = effort.ilog2();
    (toll * u64::from(doublings) + ((toll * effort) >> doublings) - toll) as Score
}

/// The effort to spend on a node before its parent chooses again.
#[inline]
pub(super) fn stint(effort: u32) -> u32 {
    1 + effort / STINT
}

/// A position's evaluation, between its static evaluation and what `effort` has `found`. These operations on floats are
/// exact on every platform.
#[inline]
pub(super) fn trusted(static_eval: Score, found: Score, effort: u32) -> Score {
    let pull = (static_eval - found) as f32 * STATIC_WEIGHT / (effort as f32).sqrt();
    if score::is_forced(found) { found } else { found + pull as Score }
}
