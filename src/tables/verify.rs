//! `merels verify`.

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::DecimalBytes;
use merels_tables::Mismatch;

use super::Location;

/// The mismatches that are printed.
const SHOWN: usize = 20;

/// Check solved tables: every checksum, then random positions against a one-ply search
#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    location: Location,
    /// How many random positions to check
    #[arg(long, default_value_t = 10_000, value_name = "N")]
    positions: u64,
    /// Which random positions [default: new ones each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let tables = self.location.open()?;
        let (mut sizes, mut damaged) = (Vec::new(), 0);
        for checked in tables.check_files() {
            match checked {
                Ok(size) => sizes.push(size),
                Err(error) => {
                    eprintln!("{:#}", anyhow::Error::from(error));
                    damaged += 1;
                }
            }
        }
        ensure!(damaged == 0, "{damaged} of {} files failed the check", damaged + sizes.len());
        println!("All checksums are right in {} files of {}.", sizes.len(), DecimalBytes(sizes.iter().sum()));

        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let mismatches = tables.check_values(self.positions, seed)?;
        for Mismatch { position, stored, searched } in mismatches.iter().take(SHOWN) {
            eprintln!("{position} is stored as {stored}, but its moves give {searched}");
        }
        ensure!(
            mismatches.is_empty(),
            "{} of {} positions are wrong (seed {seed})",
            mismatches.len(),
            self.positions
        );
        let checked = if tables.has_plies() { "values and plies" } else { "values" };
        println!(
            "The {checked} of {} random positions agree with a one-ply search (seed {seed}).",
            self.positions
        );
        Ok(())
    }
}
