//! `cargo xtask lessons`: plays data/lessons.json through the rules, and proves its claims with the tables.
//!
//! The values that the proofs rest on go to data/lesson-values.tsv, so that the tests can repeat them with no
//! tables, and fail for a claim that was changed and not proved again.

mod check;
mod course;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::Result;
use clap::Args;
use merels_rules::Rules;
use merels_tables::Tablebase;

use crate::workspace;

/// Prove the claims in data/lessons.json, and write the values used to data/lesson-values.tsv
#[derive(Args)]
pub struct Lessons {
    /// The folder in which `merels solve` has solved Twelve Men's Morris
    #[arg(long)]
    tables: PathBuf,
}

impl Lessons {
    pub fn run(self) -> Result<()> {
        let sh = workspace::shell()?;
        let tables = Tablebase::open(&self.tables, &Rules::default())?;
        let (mut prober, mut rows) = (tables.prober(), BTreeSet::new());
        check::course(&sh.read_file("data/lessons.json")?, &mut |position| {
            let outcome = prober.outcome(position)?;
            rows.insert(format!("{position}\t{outcome:?}\n"));
            Ok(outcome)
        })?;
        let text = format!("position\toutcome\n{}", String::from_iter(rows));
        Ok(sh.write_file("data/lesson-values.tsv", text)?)
    }
}
