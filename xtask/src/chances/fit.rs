//! Fitting a small network, by cross-entropy.

use fastrand::Rng;
use merels_coach::practical::Perceptron;

use crate::train::Adam;

const BATCH: usize = 256;
const RATE: f32 = 0.006;
/// One game in so many is kept back, to measure the error on.
const KEPT_BACK: usize = 20;

type Sample<const INPUTS: usize> = ([f32; INPUTS], f32);

/// Learns from each game's samples, and prints the squared error on the games that were kept back.
pub fn network<const INPUTS: usize>(
    name: &str,
    games: &[Vec<Sample<INPUTS>>],
    hidden: usize,
    epochs: usize,
    seed: u64,
) -> Perceptron<INPUTS> {
    let (mut rng, unit) = (Rng::with_seed(seed), Perceptron::<INPUTS>::UNIT);
    let (unseen, seen) = games.split_at(games.len() / KEPT_BACK);
    let mut samples: Vec<&Sample<INPUTS>> = seen.iter().flatten().collect();
    let mut network = Perceptron { weights: (0..=hidden * unit).map(|_| 0.6 * (rng.f32() - 0.5)).collect() };
    let (mut adam, mut gradients) = (Adam::new(network.weights.len()), vec![0.0; network.weights.len()]);
    for epoch in 0..epochs {
        rng.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            batch.iter().for_each(|sample| learn(&network, sample, &mut gradients));
            adam.step(&mut network.weights, &mut gradients, RATE * (1.0 - epoch as f32 / epochs as f32));
        }
    }
    let errors: Vec<f32> =
        unseen.iter().flatten().map(|(inputs, target)| (network.predict(inputs) - target).powi(2)).collect();
    println!(
        "{name}: {} samples, squared error {:.4}",
        samples.len(),
        errors.iter().sum::<f32>() / errors.len() as f32
    );
    network
}

fn learn<const INPUTS: usize>(
    network: &Perceptron<INPUTS>,
    (inputs, target): &Sample<INPUTS>,
    gradients: &mut [f32],
) {
    let (error, unit) = (network.predict(inputs) - target, Perceptron::<INPUTS>::UNIT);
    gradients[gradients.len() - 1] += error;
    for (weights, gradients) in network.weights.chunks_exact(unit).zip(gradients.chunks_exact_mut(unit)) {
        let activation = Perceptron::activation(weights, inputs);
        if activation > 0.0 {
            let back = error * weights[INPUTS + 1];
            gradients.iter_mut().zip(inputs).for_each(|(gradient, input)| *gradient += back * input);
            gradients[INPUTS] += back;
            gradients[INPUTS + 1] += error * activation;
        }
    }
}
