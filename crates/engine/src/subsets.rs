//! Counting and listing sets of points.

use std::iter;

use merels_rules::PointSet;

pub(crate) const fn binomial(n: usize, k: usize) -> usize {
    match k {
        0 => 1,
        _ => binomial(n, k - 1) * n.saturating_sub(k - 1) / k,
    }
}

/// The sets of `count` among the first `points` points, in rising order.
pub(crate) fn subsets(points: u8, count: u8) -> impl Iterator<Item = PointSet> {
    let next = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (bits ^ carried) >> (bits.trailing_zeros() + 2))
    };
    iter::successors(Some((1 << count) - 1), next)
        .take_while(move |bits| bits >> points == 0)
        .map(PointSet::from_bits)
}
