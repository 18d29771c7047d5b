//! Running a network, in integers alone, so that every platform gives the same score.

use std::array;

use fearless_simd::{i16x16, i32x8, prelude::*, u8x32};
use merels_rules::{PointSet, Position, Rules};

use super::{
    ACTIVE, BLOCK, HIDDEN, INPUTS, Layer, OUTPUT_SCALE, ROW_ONE, Stage, UNIT_ONE, WEIGHT_ONE, Weights,
    inputs::{self, LINES, SUMMARIES},
};
use crate::Score;

const LANES: usize = 16;
const VECTORS: usize = BLOCK / LANES;
/// No stored network is wider.
const MOST_BLOCKS: usize = 8;
/// A sum of weighted products is this many times a hidden unit's scale.
const PRODUCT_EXCESS: i32 = ROW_ONE as i32 * ROW_ONE as i32 * WEIGHT_ONE / UNIT_ONE;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([[i16; LANES]; VECTORS]);

/// For two neighbouring inputs, their weights for each hidden unit, interleaved.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairWeights([[i16; LANES]; 4]);

type Sums<S> = [i32x8<S>; HIDDEN / 8];

#[derive(Clone)]
struct Dense {
    pairs: Vec<PairWeights>,
    biases: [[i32; 8]; HIDDEN / 8],
}

#[derive(Clone)]
struct Head {
    first: Dense,
    second: Dense,
    last: [[i16; LANES]; HIDDEN / LANES],
    last_bias: i32,
}

/// A network laid out for vectors.
#[derive(Clone)]
pub(crate) struct Network {
    pub rules: Rules,
    pub stage: Stage,
    /// For each block of the width, that block of every row.
    blocks: Vec<Vec<Block>>,
    heads: Vec<Head>,
}

/// The sum of the rows for the lines of one board. A nearby board's sum is a few rows away.
pub(crate) struct Accumulator {
    pieces: (PointSet, PointSet),
    states: [u8; 32],
    sums: Vec<Block>,
}

/// The rows to take out and put in, to go from one board's sum to another's.
struct Changes {
    swaps: [(u16, u16); LINES],
    count: usize,
}

impl Dense {
    /// `excess` is how many times larger a sum is than a bias.
    fn new(layer: &Layer, inputs: usize, excess: i32) -> Option<Dense> {
        let interleave = |pair: &[i8]| {
            let weight = |at: usize| pair[at % 2 * HIDDEN + at / 2].into();
            PairWeights(array::from_fn(|vector| array::from_fn(|lane| weight(vector * LANES + lane))))
        };
        // Half a unit is added, so that the later shift rounds to the nearest.
        let bias = |unit: usize| i32::from(layer.biases[unit]) * excess + excess / 2;
        (layer.weights.len() == inputs * HIDDEN && layer.biases.len() == HIDDEN).then(|| Dense {
            pairs: layer.weights.chunks(2 * HIDDEN).map(interleave).collect(),
            biases: array::from_fn(|vector| array::from_fn(|lane| bias(vector * 8 + lane))),
        })
    }

    #[inline(always)]
    fn start<S: Simd>(&self, simd: S) -> Sums<S> {
        let [a, b, c, d] = &self.biases;
        [
            i32x8::from_slice(simd, a),
            i32x8::from_slice(simd, b),
            i32x8::from_slice(simd, c),
            i32x8::from_slice(simd, d),
        ]
    }
}

impl Head {
    fn new([first, second, last]: &[Layer; 3], width: usize) -> Option<Head> {
        let weights: &[i8; HIDDEN] = last.weights.as_slice().try_into().ok()?;
        Some(Head {
            first: Dense::new(first, width / 2, PRODUCT_EXCESS)?,
            second: Dense::new(second, HIDDEN, WEIGHT_ONE)?,
            last: array::from_fn(|vector| array::from_fn(|lane| weights[vector * LANES + lane].into())),
            last_bias: i32::from(*last.biases.first()?) * WEIGHT_ONE,
        })
    }
}

impl Network {
    /// `None` if the sizes of the parts do not fit together.
    pub fn new(Weights { rules, stage, rows, heads }: &Weights) -> Option<Network> {
        let blocks = rows.len() / (INPUTS * BLOCK);
        let whole = rows.len() == blocks * INPUTS * BLOCK && (1..=MOST_BLOCKS).contains(&blocks);
        if !whole || heads.is_empty() || heads.len() != stage.heads() {
            return None;
        }
        let widen = |part: &[i8]| {
            Block(array::from_fn(|vector| array::from_fn(|lane| part[vector * LANES + lane].into())))
        };
        Some(Network {
            rules: *rules,
            stage: *stage,
            blocks: (0..blocks)
                .map(|block| rows.chunks(BLOCK).skip(block).step_by(blocks).map(widen).collect())
                .collect(),
            heads: heads.iter().map(|head| Head::new(head, blocks * BLOCK)).collect::<Option<_>>()?,
        })
    }

    /// The accumulator of the empty board.
    pub fn accumulator(&self) -> Accumulator {
        let sum = |rows: &Vec<Block>| {
            let empty = |line| &rows[usize::from(inputs::line_input(line, 0))].0;
            Block(array::from_fn(|vector| {
                array::from_fn(|lane| (0..LINES).map(|line| empty(line)[vector][lane]).sum())
            }))
        };
        Accumulator {
            pieces: Default::default(),
            states: [0; 32],
            sums: self.blocks.iter().map(sum).collect(),
        }
    }

    /// The worth of `position` to its side to move. The accumulator is left at `parent`, from where each
    /// sibling is only one move away.
    #[inline(always)]
    pub fn evaluate<S: Simd>(
        &self,
        simd: S,
        base: &mut Accumulator,
        parent: &Position,
        position: &Position,
        rules: &Rules,
    ) -> Score {
        let (us, them) = (position.turn(), !position.turn());
        self.move_to(simd, base, (parent.pieces(us), parent.pieces(them)));
        let changes = Changes::new(
            simd,
            &base.states,
            &inputs::line_states(position.pieces(us), position.pieces(them)),
        );
        let summaries: [u16; SUMMARIES] = inputs::summaries(position, rules);
        let head = &self.heads[self.stage.head(position, rules)];
        let mut sums = head.first.start(simd);
        for ((rows, start), pairs) in
            self.blocks.iter().zip(&base.sums).zip(head.first.pairs.chunks_exact(BLOCK / 4))
        {
            let mut values = changes.applied(simd, start, rows);
            for input in summaries {
                for (value, row) in values.iter_mut().zip(&rows[usize::from(input)].0) {
                    *value += i16x16::from_slice(simd, row);
                }
            }
            let mut products = [i16x16::splat(simd, 0); VECTORS / 2];
            for (half, product) in products.iter_mut().enumerate() {
                *product = values[half].clamp(0, ROW_ONE) * values[half + VECTORS / 2].clamp(0, ROW_ONE);
            }
            add_weighted(simd, &mut sums, products, pairs);
        }
        let hidden = activate(sums, PRODUCT_EXCESS);
        let mut sums = head.second.start(simd);
        add_weighted(simd, &mut sums, hidden, &head.second.pairs);
        let [low, high] = activate(sums, WEIGHT_ONE);
        let output = low.pairwise_dot_product(head.last[0]) + high.pairwise_dot_product(head.last[1]);
        (output.reduce_sum() + head.last_bias) / WEIGHT_ONE * OUTPUT_SCALE * 100 / UNIT_ONE
    }

    #[inline(always)]
    fn move_to<S: Simd>(&self, simd: S, base: &mut Accumulator, pieces: (PointSet, PointSet)) {
        if base.pieces != pieces {
            let states = inputs::line_states(pieces.0, pieces.1);
            let changes = Changes::new(simd, &base.states, &states);
            for (sum, rows) in base.sums.iter_mut().zip(&self.blocks) {
                for (value, lanes) in changes.applied(simd, sum, rows).iter().zip(&mut sum.0) {
                    value.store_slice(lanes);
                }
            }
            (base.pieces, base.states) = (pieces, states);
        }
    }
}

// The sum of the active rows fits a lane, whatever they hold.
const _: () = assert!(ACTIVE * 128 < i16::MAX as usize);

impl Changes {
    #[inline(always)]
    fn new<S: Simd>(simd: S, from: &[u8; 32], to: &[u8; 32]) -> Changes {
        let mut changed = u8x32::from_slice(simd, from).simd_ne(u8x32::from_slice(simd, to)).to_bitmask();
        let mut changes = Changes { swaps: [(0, 0); LINES], count: 0 };
        while changed != 0 {
            let line = changed.trailing_zeros() as usize % 32;
            changes.swaps[changes.count] =
                (inputs::line_input(line, from[line]), inputs::line_input(line, to[line]));
            changes.count += 1;
            changed &= changed - 1;
        }
        changes
    }

    #[inline(always)]
    fn applied<S: Simd>(&self, simd: S, start: &Block, rows: &[Block]) -> [i16x16<S>; VECTORS] {
        let mut values = [i16x16::splat(simd, 0); VECTORS];
        for (value, lanes) in values.iter_mut().zip(&start.0) {
            *value = i16x16::from_slice(simd, lanes);
        }
        for &(old, new) in &self.swaps[..self.count] {
            let (old, new) = (&rows[usize::from(old)].0, &rows[usize::from(new)].0);
            for (vector, value) in values.iter_mut().enumerate() {
                *value += i16x16::from_slice(simd, &new[vector]) - i16x16::from_slice(simd, &old[vector]);
            }
        }
        values
    }
}

/// Adds each input, times its weights, to the sums. Two inputs go at a time, as one 32-bit lane.
#[inline(always)]
fn add_weighted<S: Simd, const N: usize>(
    simd: S,
    sums: &mut Sums<S>,
    inputs: [i16x16<S>; N],
    weights: &[PairWeights],
) {
    let mut pairs = [[0; 8]; N];
    for (input, pairs) in inputs.iter().zip(&mut pairs) {
        input.bitcast::<i32x8<S>>().store_slice(pairs);
    }
    for (&pair, weights) in pairs.as_flattened().iter().zip(weights) {
        let pair: i16x16<S> = i32x8::splat(simd, pair).bitcast();
        for (sum, weights) in sums.iter_mut().zip(&weights.0) {
            *sum += pair.pairwise_dot_product(i16x16::from_slice(simd, weights));
        }
    }
}

/// Scales sums down to hidden units, and cuts off those below zero.
#[inline(always)]
fn activate<S: Simd>([a, b, c, d]: Sums<S>, excess: i32) -> [i16x16<S>; 2] {
    let shift = excess.ilog2();
    [(a >> shift).saturating_narrow(b >> shift).max(0), (c >> shift).saturating_narrow(d >> shift).max(0)]
}
