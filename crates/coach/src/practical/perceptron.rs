//! A small network, with one hidden layer. `cargo xtask chances` trains the two in `data/practical`.

/// Maps `INPUTS` numbers to one between 0 and 1.
#[derive(Clone)]
pub struct Perceptron<const INPUTS: usize> {
    /// For each hidden unit its input weights, its bias and its output weight; and last the output's bias.
    pub weights: Vec<f32>,
}

impl<const INPUTS: usize> Perceptron<INPUTS> {
    /// The number of weights that belong to each hidden unit.
    pub const UNIT: usize = INPUTS + 2;

    /// Reads what [`Perceptron::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Perceptron { weights: bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect() }
    }

    /// The weights, each in four bytes, little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The activation of the hidden unit with these weights.
    #[inline]
    pub fn activation(unit: &[f32], inputs: &[f32; INPUTS]) -> f32 {
        (unit.iter().zip(inputs).map(|(weight, input)| weight * input).sum::<f32>() + unit[INPUTS]).max(0.0)
    }

    /// The output for these inputs.
    pub fn predict(&self, inputs: &[f32; INPUTS]) -> f32 {
        let units = self.weights.chunks_exact(Self::UNIT);
        let bias = units.remainder().iter().sum::<f32>();
        let sum: f32 = units.map(|unit| Self::activation(unit, inputs) * unit[INPUTS + 1]).sum();
        1.0 / (1.0 + (-sum - bias).exp())
    }
}
