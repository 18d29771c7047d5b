//! Carrying a cube to a neighbouring key: this is how the attacker moves, and how it loses a piece.

use fearless_simd::{prelude::*, u8x32};
use fearless_simd_macros::simd;

use super::{
    Plan, ROW_AXES, Row, Rows,
    four::{Four, Spacing},
    plan::{AxisPair, BYTE_AXES},
    row::row_bit,
};

/// For each axis that numbers a row's bytes, all ones in the bytes that it counts.
const BYTES_ON: [[u8; 32]; 5] = {
    let mut masks = [[0; 32]; 5];
    let mut entry = 0;
    while entry < 5 * 32 {
        masks[entry / 32][entry % 32] = ((entry % 32) >> (entry / 32) & 1) as u8 * u8::MAX;
        entry += 1;
    }
    masks
};

/// Whether a source's bits are carried as they are, or inverted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sense {
    Same,
    Inverted,
}

/// Working space for transfers into the cubes of one layer.
pub(crate) struct Transfer {
    scratch: Vec<Row>,
    most: u8,
}

impl Transfer {
    /// For targets of `length` rows, in which sets of at most `most` defenders matter.
    pub fn new(length: usize, most: u8) -> Transfer {
        Transfer { scratch: vec![Row::NONE; 2 * length], most }
    }

    /// The rows of a target that matter.
    #[inline(always)]
    pub fn rows(&self) -> Rows {
        Rows::new(self.scratch.len() / 2, self.most)
    }

    /// Adds the bits of `source` to `target`, each at its place there.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, plan: &Plan, source: &[Row], sense: Sense, target: &mut [Row]) {
        let rows = Rows::new(source.len(), self.most).without(plan.dropped.map_or(0, row_bit));
        let mut ordered = source;
        if let Some((&first, others)) = plan.exchanges.split_first() {
            let cube = &mut self.scratch[..source.len()];
            exchange::<S, false>(simd, first, rows, source, cube);
            for &pair in others {
                exchange::<S, true>(simd, pair, rows, &[], cube);
            }
            ordered = cube;
        }
        deliver(simd, plan, rows, ordered, sense, target);
    }
}

/// Exchanges two axes, from `source` into `cube` or else `IN_PLACE`.
#[simd]
fn exchange<S: Simd, const IN_PLACE: bool>(
    simd: S,
    pair: AxisPair,
    rows: Rows,
    source: &[Row],
    cube: &mut [Row],
) {
    let bit = row_bit(pair.outer());
    let (firsts, distances) = rows.without(bit).in_fours();
    let spacing = Spacing::new(distances);
    for first in firsts {
        let from = if IN_PLACE { &*cube } else { source };
        let halves =
            (Four::gather(simd, from, first, spacing), Four::gather(simd, from, first | bit, spacing));
        let (vacant, occupied) = halves.0.exchange(halves.1, pair.inner());
        vacant.scatter(cube, first, spacing);
        occupied.scatter(cube, first | bit, spacing);
    }
}

/// Orders each row's bytes and adds it to the target's row.
#[simd]
fn deliver<S: Simd>(simd: S, plan: &Plan, rows: Rows, source: &[Row], sense: Sense, target: &mut [Row]) {
    let flip = Four::splat(simd, if sense == Sense::Inverted { Row::ALL } else { Row::NONE });
    let order = byte_order(simd, plan);
    let mut numbers = TargetRows::new(plan, source.len());
    let (firsts, distances) = rows.in_fours();
    let spacing = Spacing::new(distances);
    let target_spacing = Spacing::new([numbers.bit_for(distances[0]), numbers.bit_for(distances[1])]);
    for first in firsts {
        let (mut bits, first) =
            (Four::gather(simd, source, first, spacing).shuffle(order) ^ flip, numbers.advance(first));
        if let Some(spread) = plan.spread {
            let (vacant, occupied) = bits.exchange(Four::splat(simd, Row::NONE), spread.inner());
            let other = first | row_bit(spread.outer());
            (occupied | Four::gather(simd, target, other, target_spacing)).scatter(
                target,
                other,
                target_spacing,
            );
            bits = vacant;
        }
        (bits | Four::gather(simd, target, first, target_spacing)).scatter(target, first, target_spacing);
    }
}

/// For each byte of a target row, the byte of the source row that it takes.
#[inline(always)]
fn byte_order<S: Simd>(simd: S, plan: &Plan) -> u8x32<S> {
    let mut order = u8x32::splat(simd, 0);
    for (axis, goal) in plan.goals[BYTE_AXES.into()..ROW_AXES.into()].iter().enumerate() {
        order |= u8x32::load_array_ref(simd, &BYTES_ON[usize::from(goal - BYTE_AXES)]) & (1_u8 << axis);
    }
    order
}

/// Follows the source's row numbers, in the order of [`Rows`], with the target's.
struct TargetRows {
    /// For each bit of a source number, the target's bit, and the mask that clears those of all lower bits.
    steps: [(u16, u16); 17],
    current: u16,
}

impl TargetRows {
    #[inline(always)]
    fn new(plan: &Plan, length: usize) -> TargetRows {
        let mut steps = [(0, 0); 17];
        let mut keep = u16::MAX;
        for (step, &goal) in
            steps.iter_mut().zip(&plan.goals[ROW_AXES.into()..]).take(length.ilog2() as usize)
        {
            let bit = (1_u32.unbounded_shl(goal.into()) >> ROW_AXES) as u16;
            *step = (bit, keep);
            keep &= !bit;
        }
        TargetRows { steps, current: 0 }
    }

    /// The target's bit for one of the source's.
    #[inline(always)]
    fn bit_for(&self, bit: usize) -> usize {
        self.steps[(bit as u16).trailing_zeros() as usize].0.into()
    }

    #[inline(always)]
    fn advance(&mut self, row: usize) -> usize {
        let (bit, keep) = self.steps[(row as u16).trailing_zeros() as usize];
        self.current = (self.current | bit) & keep;
        self.current.into()
    }
}
