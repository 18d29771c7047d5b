//! `cargo xtask differences`: how often the ban and the ten-move draw change a result.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use merels_rules::{Position, Preset, Setup, Side};
use merels_tables::Tablebase;
use rayon::prelude::*;

use crate::games;

const MOST_PLIES: usize = 120;

/// Compare the values of `morabaraba` and `twelve`, on the positions of Morabaraba games between levels 2 to 5
#[derive(Args)]
pub struct Differences {
    /// The folder in which both are solved
    #[arg(long)]
    tables: PathBuf,
    #[arg(long, default_value_t = 5000)]
    games: u64,
}

fn phase(position: &Position) -> &'static str {
    if position.is_placing() {
        "Placing"
    } else if Side::BOTH.into_iter().any(|side| position.material(side) == 3) {
        "A side has three pieces"
    } else {
        "Moving"
    }
}

impl Differences {
    pub fn run(self) -> Result<()> {
        let (morabaraba, twelve) = (Preset::Morabaraba.rules(), Preset::Twelve.rules());
        let positions = |seed| {
            let game = games::between_levels(2..=5, morabaraba, MOST_PLIES, &mut Rng::with_seed(seed));
            game.positions()[..game.moves().len()].to_vec()
        };
        let mut strict: Vec<Position> = (0..self.games).into_par_iter().flat_map_iter(positions).collect();
        strict.sort_by_key(phase);
        println!("| Phase | Positions | Another result |\n| --- | --- | --- |");
        for strict in strict.chunk_by(|a, b| phase(a) == phase(b)) {
            let free: Vec<Position> =
                strict.iter().map(|it| Setup::from(it).validate(&twelve)).collect::<Result<_, _>>()?;
            let ours = Tablebase::open(&self.tables, &morabaraba)?.outcomes(strict)?;
            let theirs = Tablebase::open(&self.tables, &twelve)?.outcomes(&free)?;
            let share = ours.iter().zip(&theirs).filter(|(a, b)| a != b).count() as f64 / strict.len() as f64;
            println!("| {} | {} | {:.2}% |", phase(&strict[0]), strict.len(), 100.0 * share);
        }
        Ok(())
    }
}
