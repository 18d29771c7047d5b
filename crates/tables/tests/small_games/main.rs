//! Games of three and four pieces, solved and checked from outside.

mod changes;
mod files;
mod naive;
mod perfect;
mod values;

use std::path::Path;

use merels_rules::Rules;
use merels_tables::{Options, Solver, Tablebase};

const WITH_PLIES: Options = Options { plies: true, every_ply: false };
const OUTCOMES_ONLY: Options = Options { plies: false, every_ply: false };

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn solve(dir: &Path, rules: &Rules, options: Options) -> Tablebase {
    Solver::new(dir, rules, options).unwrap().run(|_| {}).unwrap();
    Tablebase::open(dir, rules).unwrap()
}
