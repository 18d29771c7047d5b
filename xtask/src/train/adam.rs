//! The optimiser: Adam, with weight decay and a bound that the stored integers can hold.

use merels_engine::nnue::WEIGHT_ONE;

const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.995;
const DECAY: f32 = 0.02;
const BOUND: f32 = i8::MAX as f32 / WEIGHT_ONE as f32;
/// Keeps the averages of rare inputs away from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-15;

pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(parameters: usize) -> Adam {
        Adam { means: vec![0.0; parameters], squares: vec![0.0; parameters], steps: 0 }
    }

    /// Moves the parameters against their gradients, and zeroes those.
    #[inline(always)]
    pub fn step(&mut self, parameters: &mut [f32], gradients: &mut [f32], rate: f32) {
        self.steps += 1;
        let unbiased =
            rate * (1.0 - SQUARE_KEPT.powi(self.steps)).sqrt() / (1.0 - MEAN_KEPT.powi(self.steps));
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((parameter, gradient), (mean, square)) in parameters.iter_mut().zip(gradients).zip(averages) {
            let gradient = std::mem::take(gradient) + FLOOR;
            *mean += (1.0 - MEAN_KEPT) * (gradient - *mean);
            *square += (1.0 - SQUARE_KEPT) * (gradient * gradient - *square);
            let moved = *parameter * (1.0 - rate * DECAY) - unbiased * *mean / (square.sqrt() + 1e-3);
            *parameter = moved.clamp(-BOUND, BOUND);
        }
    }
}
