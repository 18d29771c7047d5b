//! A head's dense layers in floating point, forwards and backwards, a few positions at a time.

use fearless_simd::{f32x16, prelude::*};
use merels_engine::nnue::{HIDDEN, OUTPUT_SCALE};

/// The most positions that pass through a head together. A multiple of [`ROWS`].
pub const GROUP: usize = 64;
/// Matrices are multiplied this many rows at a time.
const ROWS: usize = 4;

/// The inputs and outputs of a head's three layers. Each is stored as its weights, then its biases.
pub fn shapes(inputs: usize) -> [(usize, usize); 3] {
    [(inputs, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, 1)]
}

/// The number of a head's parameters.
pub fn size(inputs: usize) -> usize {
    shapes(inputs).iter().map(|(inputs, outputs)| (inputs + 1) * outputs).sum()
}

/// The values on the way through a head. Going back, each is replaced by its gradient.
pub struct Pass {
    pub inputs: Vec<f32>,
    hidden: [Vec<f32>; 2],
    /// The first two layers' weights, by output.
    transposed: [Vec<f32>; 2],
    spare: Vec<f32>,
    width: usize,
}

impl Pass {
    pub fn new(width: usize) -> Pass {
        let hidden = || vec![0.0; GROUP * HIDDEN];
        let transposed = [vec![0.0; width * HIDDEN], vec![0.0; HIDDEN * HIDDEN]];
        Pass {
            inputs: vec![0.0; GROUP * width],
            hidden: [hidden(), hidden()],
            transposed,
            spare: hidden(),
            width,
        }
    }

    /// Gets ready for a head.
    pub fn load(&mut self, head: &[f32]) {
        let (first, second) = head.split_at((self.width + 1) * HIDDEN);
        for (transposed, weights) in self.transposed.iter_mut().zip([first, second]) {
            let inputs = transposed.len() / HIDDEN;
            for (unit, row) in transposed.chunks_exact_mut(inputs).enumerate() {
                row.iter_mut().zip(weights.chunks_exact(HIDDEN)).for_each(|(to, from)| *to = from[unit]);
            }
        }
    }

    /// Takes `count` rows of inputs to their log-odds, asks `error` for the gradient at each, and goes back.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        head: &[f32],
        gradients: &mut [f32],
        count: usize,
        mut error: impl FnMut(usize, f32) -> f32,
    ) {
        let (rows, width) = (count.next_multiple_of(ROWS), self.width);
        let (first, rest) = head.split_at((width + 1) * HIDDEN);
        let (second, last) = rest.split_at((HIDDEN + 1) * HIDDEN);
        let (to_first, rest) = gradients.split_at_mut(first.len());
        let (to_second, to_last) = rest.split_at_mut(second.len());
        let (inputs, [near, far]) = (&mut self.inputs[..rows * width], &mut self.hidden);
        let (near, far, spare) =
            (&mut near[..rows * HIDDEN], &mut far[..rows * HIDDEN], &mut self.spare[..rows * HIDDEN]);
        forward(simd, first, inputs, near);
        forward(simd, second, near, far);
        for (row, units) in far.chunks_exact_mut(HIDDEN).enumerate() {
            let half = |values: &[f32], at: usize| f32x16::from_slice(simd, &values[at..][..16]);
            let output = (half(units, 0) * half(last, 0) + half(units, 16) * half(last, 16)).reduce_sum()
                + last[HIDDEN];
            let error = if row < count {
                error(row, output * OUTPUT_SCALE as f32) * OUTPUT_SCALE as f32
            } else {
                0.0
            };
            for ((unit, weight), gradient) in units.iter_mut().zip(last).zip(&mut *to_last) {
                *gradient += error * *unit;
                *unit = if *unit > 0.0 { error * weight } else { 0.0 };
            }
            to_last[HIDDEN] += error;
        }
        learn(simd, to_second, near, far);
        spare.fill(0.0);
        multiply_add::<S, false>(simd, spare, far, &self.transposed[1], HIDDEN);
        near.iter_mut().zip(spare).for_each(|(unit, error)| *unit = if *unit > 0.0 { *error } else { 0.0 });
        learn(simd, to_first, inputs, near);
        inputs.fill(0.0);
        multiply_add::<S, false>(simd, inputs, near, &self.transposed[0], width);
    }
}

#[inline(always)]
fn forward<S: Simd>(simd: S, layer: &[f32], inputs: &[f32], outputs: &mut [f32]) {
    let (weights, biases) = layer.split_at(layer.len() - HIDDEN);
    outputs.chunks_exact_mut(HIDDEN).for_each(|row| row.copy_from_slice(biases));
    multiply_add::<S, false>(simd, outputs, inputs, weights, HIDDEN);
    outputs.iter_mut().for_each(|unit| *unit = unit.max(0.0));
}

/// Adds to a layer's gradients, given its inputs and the gradients at its outputs.
#[inline(always)]
fn learn<S: Simd>(simd: S, gradients: &mut [f32], inputs: &[f32], errors: &[f32]) {
    let (weights, biases) = gradients.split_at_mut(gradients.len() - HIDDEN);
    multiply_add::<S, true>(simd, weights, inputs, errors, HIDDEN);
    for row in errors.chunks_exact(HIDDEN) {
        biases.iter_mut().zip(row).for_each(|(bias, error)| *bias += error);
    }
}

/// `sum += left × right`, where `sum` and `right` have `columns` columns, and `left` may be stored by columns.
#[inline(always)]
fn multiply_add<S: Simd, const BY_COLUMNS: bool>(
    simd: S,
    sum: &mut [f32],
    left: &[f32],
    right: &[f32],
    columns: usize,
) {
    let (rows, inner) = (sum.len() / columns, right.len() / columns);
    for (band, sums) in sum.chunks_exact_mut(ROWS * columns).enumerate() {
        let lefts: [&[f32]; ROWS] = std::array::from_fn(|row| &left[(band * ROWS + row) * inner..][..inner]);
        for column in (0..columns).step_by(32) {
            let mut totals = [[f32x16::splat(simd, 0.0); 2]; ROWS];
            for (step, right) in (0..inner).zip(right.chunks_exact(columns)) {
                let (near, far) = right[column..][..32].split_at(16);
                let (near, far) = (f32x16::from_slice(simd, near), f32x16::from_slice(simd, far));
                let across = if BY_COLUMNS { &left[step * rows + band * ROWS..][..ROWS] } else { &[] };
                for (row, total) in totals.iter_mut().enumerate() {
                    let left = if BY_COLUMNS { across[row] } else { lefts[row][step] };
                    *total = [near.mul_add(left, total[0]), far.mul_add(left, total[1])];
                }
            }
            for (row, total) in totals.into_iter().enumerate() {
                for (half, sums) in
                    total.into_iter().zip(sums[row * columns + column..][..32].chunks_exact_mut(16))
                {
                    (half + f32x16::from_slice(simd, sums)).store_slice(sums);
                }
            }
        }
    }
}
